import { useTranslation } from 'react-i18next';
import { LINKS } from '../links';
import { Action } from '../parts/Action';
import { Page } from '../parts/Menu';
import { SettingsForm } from '../parts/SettingsForm';

export function Settings() {
  const { t } = useTranslation(['ui', 'translating']);
  return (
    <Page isNarrow title={t('settings')} backTo={LINKS.title}>
      <SettingsForm>
        <Action href={LINKS.keys}>{t('keys')}</Action>
        <Action href={LINKS.devices}>{t('devices')}</Action>
      </SettingsForm>
      <footer className="row">
        <Action href={LINKS.language}>{t('translating:open')}</Action>
      </footer>
    </Page>
  );
}
