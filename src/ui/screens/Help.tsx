import { useTranslation } from 'react-i18next';
import { LINKS } from '../links';
import { Page } from '../parts/Menu';
import { KeyTable } from '../parts/KeyTable';

export function Help() {
  const { t } = useTranslation();
  return (
    <Page title={t('help')} backTo={LINKS.title}>
      <KeyTable />
    </Page>
  );
}
