import { useTranslation } from 'react-i18next';
import { LINKS } from '../links';
import { Page } from '../parts/Page';

const PARTS = ['original', 'alligator', 'ours', 'borrowed', 'charts', 'tunes'] as const;

export function Credits() {
  const { t } = useTranslation();
  return (
    <Page width="narrow" title={t('credits.title')} backTo={LINKS.title}>
      <div className="form">
        {PARTS.map((part) => (
          <p key={part}>{t(`credits.${part}`)}</p>
        ))}
      </div>
    </Page>
  );
}
