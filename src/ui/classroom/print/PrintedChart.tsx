import { useEffect, useRef } from 'react';
import { SECONDS_PER_MINUTE } from '../../../game/alligator/chart/clock';
import type { Conditions } from '../../../game/alligator/plan/plan';
import type { Theatre } from '../../../game/alligator/raids/theatre';
import { type Overlay, paintSheet } from '../../../game/alligator/sheet/paintSheet';
import { PLAIN_LAYERS, sceneOf, theatreSheet } from '../../../game/alligator/sheet/theatreSheet';
import type { Point } from '../../../game/core/geometry';
import { keepOnChart, viewOfPoints } from '../../../game/core/viewport';
import { useSheetWords } from '../../desk/chart/useSheetWords';

const SIZE = { width: 760, height: 520 };
/** About 260 dots to the inch across the page, whatever the screen has. */
const DOTS_PER_PIXEL = 2.5;

interface Props {
  theatre: Theatre;
  /** They set the tide and the enemy's sight. */
  conditions: Pick<Conditions, 'startMinutes' | 'weather'>;
  /** To be in view, besides the mission's own scene. */
  points: Point[];
  marks: Overlay[];
}

export function PrintedChart({ theatre, conditions, points, marks }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const words = useSheetWords();
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) {
      return;
    }
    const { chart } = theatre;
    const seconds = conditions.startMinutes * SECONDS_PER_MINUTE;
    const sheet = theatreSheet(theatre, {
      words,
      seconds,
      weather: conditions.weather,
      layers: PLAIN_LAYERS,
    });
    const view = viewOfPoints(SIZE, [...sceneOf(theatre), ...points]);
    const overlays = [...(sheet.overlays ?? []), ...marks];
    context.setTransform(DOTS_PER_PIXEL, 0, 0, DOTS_PER_PIXEL, 0, 0);
    paintSheet(context, keepOnChart(view, chart), { ...sheet, overlays });
  }, [theatre, conditions, points, marks, words]);
  return (
    <canvas
      ref={canvas}
      width={SIZE.width * DOTS_PER_PIXEL}
      height={SIZE.height * DOTS_PER_PIXEL}
      aria-hidden
    />
  );
}
