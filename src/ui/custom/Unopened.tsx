import { useTranslation } from 'react-i18next';
import { describeError } from '../../locales/describeError';
import { LINKS } from '../links';
import { Page } from '../parts/Page';

export function Unopened({ error }: { error: unknown }) {
  const { t, i18n } = useTranslation('custom');
  return (
    <Page title={t('unopened')} backTo={LINKS.custom} width="narrow">
      <p role="alert">{describeError(i18n, error)}</p>
    </Page>
  );
}
