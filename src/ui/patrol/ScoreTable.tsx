import { useTranslation } from 'react-i18next';
import { formatClock } from '../../game/core/figures';
import {
  type Conduct,
  SCORE_ITEMS,
  type ScoreItem,
  scoreOf,
} from '../../game/subhunt/patrol/score';

export function ScoreTable({ conduct }: { conduct: Conduct }) {
  const { t } = useTranslation('patrol');
  const { isWon, tons, hits, misses, seconds, parSeconds, secondsSeen, civiliansSunk } = conduct;
  const score = scoreOf(conduct);
  const reasons: Record<ScoreItem, string> = {
    tonnage: t('reason.tonnage', { tons }),
    accuracy: t('reason.accuracy', { hits, shots: hits + misses }),
    time: t('reason.time', { clock: formatClock(seconds), par: formatClock(parSeconds) }),
    stealth:
      secondsSeen === null ? t('reason.noLookouts') : t('reason.stealth', { count: secondsSeen }),
    civilians: t('reason.civilians', { number: civiliansSunk }),
  };
  const isShown = (item: ScoreItem): boolean =>
    item === 'civilians' ? civiliansSunk > 0 : isWon || item === 'tonnage';
  return (
    <table className="patrol-score" aria-label={t('item.total')}>
      <tbody>
        {SCORE_ITEMS.filter(isShown).map((item) => (
          <tr key={item}>
            <th scope="row" className="kicker">
              {t(`item.${item}`)}
            </th>
            <td>{reasons[item]}</td>
            <td>{t('signed', { value: score[item] })}</td>
          </tr>
        ))}
      </tbody>
      <tfoot>
        <tr>
          <th scope="row" colSpan={3}>
            <b>{t('item.total')}</b>{' '}
            <span className="patrol-total">{t('number', { value: score.total })}</span>
          </th>
        </tr>
      </tfoot>
    </table>
  );
}
