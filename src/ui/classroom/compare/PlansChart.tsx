import '../print/paper.css';
import './printed.css';
import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { SECONDS_PER_MINUTE } from '../../../game/alligator/chart/clock';
import { routeAt } from '../../../game/alligator/classroom/comparison/routes';
import { routesOverlay } from '../../../game/alligator/classroom/comparison/routesOverlay';
import type { Row } from '../../../game/alligator/classroom/comparison/rows';
import type { Theatre } from '../../../game/alligator/raids/theatre';
import { pointsOf } from '../../../game/alligator/sheet/overlays/plan';
import { PLAIN_LAYERS, sceneOf, theatreSheet } from '../../../game/alligator/sheet/theatreSheet';
import type { Difficulty } from '../../../game/core/difficulty';
import { ChartView } from '../../desk/chart/ChartView';
import { useSheetWords } from '../../desk/chart/useSheetWords';
import { Heading } from '../print/Heading';
import { PrintedChart } from '../print/PrintedChart';
import { useIsPrinting } from '../print/useIsPrinting';

interface Props {
  theatre: Theatre;
  rows: Row[];
  difficulty: Difficulty;
  highlighted: number | null;
  onPick: (number: number | null) => void;
}

/** The water stands as it does at the start of the highlighted plan, or else of the suggested one. */
export function PlansChart({ theatre, rows, difficulty, highlighted, onPick }: Props) {
  const { t } = useTranslation(['classroom', 'ui']);
  const isPrinting = useIsPrinting();
  const words = useSheetWords();
  const { startMinutes, weather } =
    rows.find(({ number }) => number === highlighted)?.plan ?? theatre.raid.suggested;
  const sheet = useMemo(
    () =>
      theatreSheet(theatre, {
        words,
        seconds: startMinutes * SECONDS_PER_MINUTE,
        weather,
        layers: PLAIN_LAYERS,
      }),
    [theatre, words, startMinutes, weather],
  );
  const routes = useMemo(
    () => rows.map(({ number, plan }) => ({ number, points: pointsOf(theatre.chart, plan) })),
    [theatre, rows],
  );
  const marks = useMemo(() => [routesOverlay(routes, highlighted)], [routes, highlighted]);
  // A plan that cannot sail may lie anywhere, and would shrink the others.
  const sailable = routes.filter((_, index) => rows[index].faults.length === 0);
  const points = sailable.flatMap((route) => route.points);
  return (
    <>
      {isPrinting && (
        <div className="paper">
          <Heading
            raid={theatre.raid}
            kind={t('print.comparison')}
            aside={t(`ui:difficulty.${difficulty}`)}
          />
          <PrintedChart
            theatre={theatre}
            conditions={{ startMinutes, weather }}
            points={points}
            marks={marks}
          />
        </div>
      )}
      <div className="plans-chart">
        <ChartView
          sheet={sheet}
          marks={marks}
          focus={[...sceneOf(theatre), ...points]}
          onPick={(point, view) => onPick(routeAt(routes, point, view))}
        />
      </div>
    </>
  );
}
