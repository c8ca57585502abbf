import { useTranslation } from 'react-i18next';
import { LINKS } from '../links';
import { Page } from '../parts/Menu';
import { SettingsForm } from '../parts/SettingsForm';

export function Settings() {
  const { t } = useTranslation();
  return (
    <Page isNarrow title={t('settings')} backTo={LINKS.title}>
      <SettingsForm />
    </Page>
  );
}
