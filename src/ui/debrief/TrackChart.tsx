import { memo, useCallback, useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { SECONDS_PER_MINUTE } from '../../game/alligator/chart/clock';
import { type Finding, positionOf } from '../../game/alligator/findings';
import { isCharted } from '../../game/alligator/raids/theatre';
import type { VoyageReview } from '../../game/alligator/review';
import {
  boatsOverlay,
  deedsOverlay,
  forcesOverlay,
} from '../../game/alligator/sheet/overlays/action';
import { planOverlays, pointsOf } from '../../game/alligator/sheet/overlays/plan';
import { ROUTE_STYLES } from '../../game/alligator/sheet/overlays/route';
import { findingsOverlay, WAKE_INKS, wakeOverlays } from '../../game/alligator/sheet/overlays/wake';
import { paintOverlays } from '../../game/alligator/sheet/paintSheet';
import type { Context } from '../../game/alligator/sheet/pen';
import { PLAIN_LAYERS, theatreSheet } from '../../game/alligator/sheet/theatreSheet';
import { layStill } from '../../game/alligator/ways';
import type { Viewport } from '../../game/core/viewport';
import { ChartView } from '../desk/chart/ChartView';
import { useSheetWords } from '../desk/chart/useSheetWords';
import { Painting } from '../parts/panZoom/Painting';
import type { Clock } from '../replay/usePlayback';

const KEY = [
  { id: 'out', ink: ROUTE_STYLES.attack.ink, line: 'solid' },
  { id: 'back', ink: ROUTE_STYLES.return.ink, line: 'dashed' },
  { id: 'sailed', ink: WAKE_INKS.sailed, line: 'solid' },
  { id: 'reckoned', ink: WAKE_INKS.reckoned, line: 'dotted' },
  { id: 'seen', ink: WAKE_INKS.seen, line: 'double' },
  { id: 'enemy', ink: WAKE_INKS.enemy, line: 'dashed' },
] as const;

interface Props {
  review: VoyageReview;
  findings: readonly Finding[];
  clock: Clock;
}

/** All that moves or happens, at the moment shown. */
function Doings({
  review,
  findings,
  clock,
  movers,
  view,
}: Props & { movers: number[]; view: Viewport }) {
  const paint = useCallback(
    (context: Context) => {
      const { theatre, log } = review;
      const seconds = clock.now();
      const action = { theatre, log, movers, seconds, speed: clock.speed };
      paintOverlays(context, view, theatre.chart, [
        ...wakeOverlays(log, seconds),
        forcesOverlay(action),
        deedsOverlay(action),
        findingsOverlay(findings.filter((finding) => finding.seconds <= seconds)),
        boatsOverlay(action),
      ]);
      return !clock.isRunning;
    },
    [review, findings, clock, movers, view],
  );
  return <Painting size={view} paint={paint} />;
}

export const TrackChart = memo(function TrackChart(props: Props) {
  const { t } = useTranslation('debrief');
  const words = useSheetWords();
  const { theatre, plan, log } = props.review;
  const { sheet, movers, marks, focus } = useMemo(() => {
    // Those that move, and those that the chart did not show, are drawn where they were at the moment.
    const isFixed = theatre.forces.map((force, index) => isCharted(force) && layStill(log, index));
    const forces = theatre.forces.filter((_, index) => isFixed[index]);
    const seconds = plan.startMinutes * SECONDS_PER_MINUTE;
    const occasion = { words, seconds, weather: plan.weather, layers: PLAIN_LAYERS };
    return {
      sheet: theatreSheet({ ...theatre, forces }, occasion),
      movers: [...isFixed.keys()].filter((index) => !isFixed[index]),
      marks: planOverlays(theatre.chart, plan, { isMarked: false }),
      focus: [...pointsOf(theatre.chart, plan), ...log.samples.map(positionOf)],
    };
  }, [theatre, plan, log, words]);
  return (
    <div className="review-chart">
      <ChartView sheet={sheet} marks={marks} focus={focus}>
        {({ view }) => <Doings {...props} movers={movers} view={view} />}
      </ChartView>
      <ul className="chart-key">
        {KEY.map(({ id, ink, line }) => (
          <li key={id}>
            <i style={{ borderColor: ink, borderTopStyle: line }} />
            {t(`key.${id}`)}
          </li>
        ))}
      </ul>
    </div>
  );
});
