import { useTranslation } from 'react-i18next';
import { useParams } from 'wouter';
import { LINKS } from '../links';
import { Action } from '../parts/Action';
import { Page } from '../parts/Page';
import { SettingsTabs } from '../settings/SettingsTabs';

export function Settings() {
  const { t } = useTranslation(['ui', 'translating']);
  const { tab } = useParams<{ tab?: string }>();
  return (
    <Page width="medium" title={t('settings')} backTo={LINKS.title}>
      <SettingsTabs
        tab={tab}
        // In place, so that the browser's Back leaves the settings and does not leaf through them.
        onTab={(id) => location.replace(LINKS.settingsTab(id))}
        keysAction={<Action href={LINKS.keys}>{t('keys')}</Action>}
        devicesAction={<Action href={LINKS.devices}>{t('devices')}</Action>}
        translateAction={<Action href={LINKS.language}>{t('translating:open')}</Action>}
      />
    </Page>
  );
}
