import './legs.css';
import { useTranslation } from 'react-i18next';
import type { Leg } from '../../../game/alligator/plan/legs';
import { Pin } from './Pin';
import { LEG_FIGURES, useLegFigures } from './useLegFigures';
import { useOrders } from './useOrders';
import { Warnings } from './Warnings';

interface Props {
  legs: Leg[];
  hidesAnswers: boolean;
  showsWarnings: boolean;
  /** The number of the waypoint at which the marked leg ends. */
  selected?: number | null;
}

export function LegTable({ legs, hidesAnswers, showsWarnings, selected }: Props) {
  const { t } = useTranslation('desk');
  const figureOf = useLegFigures(hidesAnswers);
  const ordersOf = useOrders();
  return (
    <table className="leg-table" aria-label={t('table.title')}>
      <thead>
        <tr>
          <th scope="col">{t('table.leg')}</th>
          <th scope="col">{t('table.orders')}</th>
          {LEG_FIGURES.map((figure) => (
            <th key={figure} scope="col">
              {t(`figure.${figure}`)}
            </th>
          ))}
          {showsWarnings && <th scope="col">{t('table.warnings')}</th>}
        </tr>
      </thead>
      <tbody>
        {legs.map((leg, index) => (
          <tr key={index} data-is-selected={selected === index + 1}>
            <th scope="row">
              <Pin number={index + 1} route={leg.to.route} />
            </th>
            <td>{ordersOf(leg)}</td>
            {LEG_FIGURES.map((figure) => (
              <td key={figure}>{figureOf(leg, figure)}</td>
            ))}
            {showsWarnings && (
              <td>
                <Warnings warnings={leg.warnings} />
              </td>
            )}
          </tr>
        ))}
      </tbody>
    </table>
  );
}
