import { useTranslation } from 'react-i18next';
import { LINKS } from '../links';
import { Action } from '../parts/Action';
import { Page } from '../parts/Menu';
import { KeyTable } from '../keys/KeyTable';

export function Help() {
  const { t } = useTranslation();
  return (
    <Page
      title={t('help')}
      backTo={LINKS.title}
      action={<Action href={LINKS.keys}>{t('keys')}</Action>}
    >
      <KeyTable />
    </Page>
  );
}
