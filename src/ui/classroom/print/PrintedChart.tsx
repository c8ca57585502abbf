import { useEffect, useRef } from 'react';
import { SECONDS_PER_MINUTE } from '../../../game/alligator/chart/clock';
import type { Plan } from '../../../game/alligator/plan/plan';
import type { Theatre } from '../../../game/alligator/raids/theatre';
import { planOverlays, pointsOf } from '../../../game/alligator/sheet/overlays/plan';
import { paintSheet } from '../../../game/alligator/sheet/paintSheet';
import { PLAIN_LAYERS, sceneOf, theatreSheet } from '../../../game/alligator/sheet/theatreSheet';
import { keepOnChart, viewOfPoints } from '../../../game/core/viewport';
import { useSheetWords } from '../../desk/chart/useSheetWords';

const SIZE = { width: 760, height: 520 };
/** About 260 dots to the inch across the page, whatever the screen has. */
const DOTS_PER_PIXEL = 2.5;

export function PrintedChart({ theatre, plan }: { theatre: Theatre; plan: Plan }) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const words = useSheetWords();
  useEffect(() => {
    const context = canvas.current?.getContext('2d');
    if (!context) {
      return;
    }
    const { chart } = theatre;
    const seconds = plan.startMinutes * SECONDS_PER_MINUTE;
    const sheet = theatreSheet(theatre, {
      words,
      seconds,
      weather: plan.weather,
      layers: PLAIN_LAYERS,
    });
    const view = viewOfPoints(SIZE, [...sceneOf(theatre), ...pointsOf(chart, plan)]);
    const overlays = [...(sheet.overlays ?? []), ...planOverlays(chart, plan)];
    context.setTransform(DOTS_PER_PIXEL, 0, 0, DOTS_PER_PIXEL, 0, 0);
    paintSheet(context, keepOnChart(view, chart), { ...sheet, overlays });
  }, [theatre, plan, words]);
  return (
    <canvas
      ref={canvas}
      width={SIZE.width * DOTS_PER_PIXEL}
      height={SIZE.height * DOTS_PER_PIXEL}
      aria-hidden
    />
  );
}
