import { useTranslation } from 'react-i18next';
import { DeviceSettings } from '../keys/DeviceSettings';
import { LINKS } from '../links';
import { Page } from '../parts/Page';

export function Devices() {
  const { t } = useTranslation();
  return (
    <Page title={t('devices')} backTo={LINKS.settingsTab('controls')}>
      <DeviceSettings />
    </Page>
  );
}
