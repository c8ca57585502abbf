import { type ReactNode, useEffect, useRef } from 'react';
import { Button } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { formatTimeOfDay, SECONDS_PER_MINUTE } from '../../../game/alligator/chart/clock';
import { Pin } from '../legs/Pin';
import { useLegFigures } from '../legs/useLegFigures';
import { useOrders } from '../legs/useOrders';
import { Warnings } from '../legs/Warnings';
import { RELEASE, routeOf } from '../state/editing';
import { useDesk } from '../state/useDesk';
import { ReleaseDetails, WaypointDetails } from './PointDetails';

interface RowProps {
  number: number;
  time: string;
  children: ReactNode;
}

function Row({ number, time, children }: RowProps) {
  const { plan, selected, select } = useDesk();
  const row = useRef<HTMLLIElement>(null);
  const isOpen = selected === number;
  useEffect(() => {
    // Only the panel scrolls: on a phone the page must stay with the chart that is being tapped.
    const panel = row.current?.closest('[role=tabpanel]');
    if (isOpen && row.current && panel) {
      const lowest = row.current.offsetTop + row.current.offsetHeight - panel.clientHeight;
      panel.scrollTop = Math.min(row.current.offsetTop, Math.max(panel.scrollTop, lowest));
    }
  }, [isOpen]);
  return (
    <li ref={row}>
      <Button
        className="bare-button point-row"
        aria-expanded={isOpen}
        onPress={() => select(isOpen ? null : number)}
      >
        <Pin number={number} route={routeOf(plan, number)} /> <span>{children}</span>{' '}
        <span>{time}</span>
      </Button>
      {isOpen && (number === RELEASE ? <ReleaseDetails /> : <WaypointDetails number={number} />)}
    </li>
  );
}

/** Every point of the plan in the order of sailing. The selected one is opened. */
export function PointList() {
  const { t } = useTranslation('desk');
  const { plan, legs, selected, isWorksheet } = useDesk();
  const figureOf = useLegFigures(isWorksheet);
  const ordersOf = useOrders();
  return (
    <ol className="point-list" aria-label={t('path.points')}>
      <Row number={RELEASE} time={formatTimeOfDay(plan.startMinutes * SECONDS_PER_MINUTE)}>
        {t('release.start')}
      </Row>
      {legs.map((leg, index) => (
        <Row key={index} number={index + 1} time={figureOf(leg, 'arrival')}>
          {ordersOf(leg)} {leg.to.target && <strong>{t('waypoint.attack')}</strong>}
          {selected !== index + 1 && <Warnings warnings={leg.warnings} />}
        </Row>
      ))}
    </ol>
  );
}
