import { useTranslation } from 'react-i18next';
import { bestOn } from '../../game/subhunt/patrol/contest/bests';
import type { PatrolTerms } from '../../game/subhunt/patrol/terms';
import { useBests } from './useBests';

/** The player's best on one patrol. */
export function Standing({ terms }: { terms: PatrolTerms }) {
  const { t } = useTranslation('patrol');
  const best = bestOn(terms, useBests().value);
  return (
    <p className="patrol-standing" data-is-won={best !== undefined}>
      {best ? t('best', { score: best.score }) : t('noBest')}
    </p>
  );
}
