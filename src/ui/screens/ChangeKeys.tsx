import { useTranslation } from 'react-i18next';
import { KeyEditor } from '../keys/KeyEditor';
import { LINKS } from '../links';
import { Page } from '../parts/Page';

export function ChangeKeys() {
  const { t } = useTranslation();
  return (
    <Page title={t('keys')} backTo={LINKS.settingsTab('controls')}>
      <KeyEditor />
    </Page>
  );
}
