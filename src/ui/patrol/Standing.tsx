import { useTranslation } from 'react-i18next';
import { bestOn } from '../../game/library/bests';
import type { PatrolTerms } from '../../game/patrolTerms';
import { useBests } from '../library/useLibrary';

/** The player's best on one patrol. */
export function Standing({ terms }: { terms: PatrolTerms }) {
  const { t } = useTranslation('patrol');
  const best = bestOn(terms, useBests());
  return (
    <p className="patrol-standing" data-is-won={best !== undefined}>
      {best ? t('best', { score: best.score }) : t('noBest')}
    </p>
  );
}
