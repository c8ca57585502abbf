import { Button } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { currentAt, setAndDrift } from '../../../game/alligator/chart/current';
import { depthAt } from '../../../game/alligator/chart/depth';
import { tideAt } from '../../../game/alligator/chart/tide';
import { SECONDS_PER_MINUTE } from '../../../game/alligator/chart/clock';
import { EFFORTS, RUNNINGS } from '../../../game/alligator/model/boat';
import { MAX_WAIT_MINUTES, type Waypoint } from '../../../game/alligator/plan/plan';
import type { Point } from '../../../game/core/geometry';
import { Choice } from '../../parts/Choice';
import { Facts } from '../../parts/Facts';
import { LEG_FIGURES, useLegFigures } from '../legs/useLegFigures';
import { Warnings } from '../legs/Warnings';
import { usePlotting } from '../plot/usePlotting';
import { changeWaypoint, RELEASE } from '../state/editing';
import { useDesk } from '../state/useDesk';
import { useFigures } from '../useFigures';
import { Amount } from './Amount';

/** The arrival stands in the waypoint's row, and the tide with the water there. */
const OF_LEG = LEG_FIGURES.filter((figure) => figure !== 'arrival' && figure !== 'tide');

function WaterFacts({ point, seconds }: { point: Point; seconds: number }) {
  const { t } = useTranslation('desk');
  const { chart, tides } = useDesk().theatre;
  const figures = useFigures();
  const tide = tideAt(tides, seconds);
  const depth = depthAt(chart, point, tide);
  const { set, knots } = setAndDrift(currentAt(chart, tides, point, seconds));
  return (
    <Facts
      className="desk-facts"
      facts={[
        [t('here.depth'), depth > 0 ? figures.feet(depth) : t('dry')],
        [t('figure.tide'), figures.feet(tide)],
        [
          t('here.current'),
          t('setAndDrift', { set: figures.degrees(set), drift: figures.knots(knots) }),
        ],
      ]}
    />
  );
}

export function ReleaseDetails() {
  const { t } = useTranslation('desk');
  const { plan } = useDesk();
  const { points } = usePlotting();
  return (
    <section className="point-details" aria-label={t('release.name')}>
      <small>{t('release.hint')}</small>
      <WaterFacts point={points[RELEASE]} seconds={plan.startMinutes * SECONDS_PER_MINUTE} />
    </section>
  );
}

/** The orders for the leg that ends at a waypoint, and all its figures. */
export function WaypointDetails({ number }: { number: number }) {
  const { t } = useTranslation('desk');
  const { legs, isWorksheet, edit } = useDesk();
  const { divide, remove } = usePlotting();
  const { duration } = useFigures();
  const figureOf = useLegFigures(isWorksheet);
  const leg = legs[number - 1];
  const { to } = leg;
  const change = (orders: Partial<Waypoint>, stroke?: string): void =>
    edit((before) => changeWaypoint(before, number, orders), stroke);
  return (
    <section className="point-details" aria-label={t('waypoint.name', { number })}>
      <Warnings warnings={leg.warnings} hasAdvice />
      <div>
        <Choice
          label={t('waypoint.running')}
          value={to.depth}
          options={RUNNINGS.map((id) => ({ id, name: t(`running.${id}.name`) }))}
          onChange={(depth) => change({ depth })}
        />
        <small>{t(`running.${to.depth}.hint`)}</small>
      </div>
      <Choice
        label={t('waypoint.effort')}
        value={to.effort}
        options={EFFORTS.map((id) => ({ id, name: t(`effort.${id}`) }))}
        onChange={(effort) => change({ effort })}
      />
      <Facts
        className="desk-facts"
        facts={OF_LEG.map((figure) => [t(`figure.${figure}`), figureOf(leg, figure)])}
      />
      <WaterFacts point={to} seconds={leg.arrivalSeconds} />
      <Amount
        label={t('waypoint.wait')}
        value={to.waitSeconds / SECONDS_PER_MINUTE}
        text={duration(to.waitSeconds)}
        range={[0, MAX_WAIT_MINUTES]}
        step={1}
        onChange={(waitMinutes) => change({ waitMinutes }, `wait ${number}`)}
      />
      <div className="row">
        <Button className="minor" onPress={() => divide(number)}>
          {t('waypoint.insert')}
        </Button>
        <Button className="minor" onPress={() => remove(number)}>
          {t('waypoint.remove')}
        </Button>
      </div>
    </section>
  );
}
