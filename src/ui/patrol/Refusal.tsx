import { useTranslation } from 'react-i18next';
import { describeError } from '../../locales/describeError';
import { LINKS } from '../links';
import { Page } from '../parts/Page';

export function Refusal({ error }: { error: unknown }) {
  const { t, i18n } = useTranslation();
  return (
    <Page width="narrow" title={t('badLink.title')} backTo={LINKS.patrols}>
      <p role="alert">{describeError(i18n, error)}</p>
    </Page>
  );
}
