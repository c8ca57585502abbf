import { useTranslation } from 'react-i18next';
import { MAX_SEED } from '../../game/core/seed';
import { type LinkFault, LINKS } from '../links';
import { Page } from '../parts/Page';

export function BadLink({ fault, found }: LinkFault) {
  const { t } = useTranslation();
  return (
    <Page width="narrow" title={t('badLink.title')} backTo={LINKS.title}>
      <p role="alert">{t(`badLink.${fault}`, { found, most: MAX_SEED })}</p>
    </Page>
  );
}
