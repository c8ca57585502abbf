import { useTranslation } from 'react-i18next';
import { formatClock } from '../../game/core/figures';
import type { Replay } from '../../game/replays/replay';

/** One line: how it ended, how hard it was and how long it took. */
export function useDetails(): (replay: Replay) => string {
  const { t } = useTranslation(['replay', 'ui']);
  return ({ outcome, difficulty, seconds }) =>
    t('details', {
      outcome: outcome === 'timeout' ? t('timeout') : t(`ui:result.${outcome}`),
      difficulty: t(`ui:difficulty.${difficulty}`),
      clock: formatClock(Math.floor(seconds)),
    });
}
