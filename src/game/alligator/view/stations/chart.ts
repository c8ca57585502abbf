// The chart, pinned to its board under the candle.
import type { Point } from '../../../core/geometry';
import { clamp } from '../../../core/maths';
import { planOverlays, pointsOf } from '../../sheet/overlays/plan';
import { paintSheet } from '../../sheet/paintSheet';
import { type Context, placed } from '../../sheet/pen';
import { PLAIN_LAYERS, sceneOf, theatreSheet } from '../../sheet/theatreSheet';
import { isInView, keepOnChart, panBy, type Viewport, viewOfPoints } from '../../../core/viewport';
import { fillBox, ORIGIN, outward, paintWood, shade } from '../brass/materials';
import { paintDiversWay } from './diver';
import { paintPlot } from './plot';
import type { StationArt, StationFrame } from './station';

/** Across the shorter side of the paper, for each step of the glass after the first. */
const CLOSER_METRES = [700, 160];
/** The sheet is redrawn for the tide only in steps of this many seconds. */
const TIDE_STEP_SECONDS = 1800;
const BUDGET_MILLISECONDS = 12;
const CANDLE_STEPS = 5;
/** On upright paper the scales and the caveat fill the foot, and the plan must end above them. */
const UPRIGHT_FOOT_PIXELS = 110;

/** In CSS pixels, as the engraving is. The foot is wider, where the telegraphs stand up. */
function paperOf({ width, height, scale }: StationFrame) {
  const [edge, foot] = width > 900 ? [12, 30 * scale] : [4, 4];
  return {
    x: edge,
    y: edge,
    width: width * scale - 2 * edge,
    height: height * scale - edge - foot,
  };
}

function viewOfPlan(
  { width, height }: Pick<Viewport, 'width' | 'height'>,
  plan: Point[],
): Viewport {
  const foot = height > width ? UPRIGHT_FOOT_PIXELS : 0;
  const margin = Math.min(width, height) / 8;
  const { centre, metresPerPixel } = viewOfPoints({ width, height: height - foot }, plan, margin);
  return {
    width,
    height,
    metresPerPixel,
    centre: { x: centre.x, y: centre.y + (metresPerPixel * foot) / 2 },
  };
}

/** It moves in steps as she goes, since each move paints the sheet anew. */
function viewOf(frame: StationFrame): Viewport {
  const { voyage, stations } = frame.conn;
  const { position, diver } = frame.readings;
  const { chart } = voyage.setting;
  const { width, height } = paperOf(frame);
  const shorter = Math.min(width, height);
  const stepped = (metres: number): Point => ({
    x: metres * Math.round(position.x / metres),
    y: metres * Math.round(position.y / metres),
  });
  const plan = [...pointsOf(chart, voyage.setup.plan), ...sceneOf(voyage.setting)];
  const whole = viewOfPlan({ width, height }, plan);
  const across = diver ? CLOSER_METRES.at(-1) : CLOSER_METRES[stations.look.zoomStep - 1];
  let view = isInView(whole, position, -30)
    ? whole
    : { ...whole, centre: stepped((whole.metresPerPixel * shorter) / 3) };
  if (across) {
    const metresPerPixel = Math.min(across / shorter, whole.metresPerPixel / 1.5);
    view = { width, height, metresPerPixel, centre: stepped((metresPerPixel * shorter) / 4) };
  }
  return panBy(keepOnChart(view, chart), chart, stations.look.pan);
}

function onPaper<T>(context: Context, frame: StationFrame, paint: () => T): T {
  const paper = paperOf(frame);
  context.save();
  context.scale(1 / frame.scale, 1 / frame.scale);
  context.translate(paper.x, paper.y);
  context.beginPath();
  context.rect(0, 0, paper.width, paper.height);
  context.clip();
  const painted = paint();
  context.restore();
  return painted;
}

function conditionsOf({ readings }: StationFrame) {
  return {
    seconds: TIDE_STEP_SECONDS * Math.round(readings.seconds / TIDE_STEP_SECONDS),
    flame: clamp(Math.ceil(readings.candle * CANDLE_STEPS) / CANDLE_STEPS, 0, 1),
  };
}

/** A dying candle dims the chart, but never so far that it cannot be read. */
function paintCandlelight(context: Context, { width, height }: StationFrame, flame: number): void {
  const board = { ...ORIGIN, width, height };
  const candle = { x: 0.45 * width, y: 0.35 * height };
  const reach = 0.68 * Math.max(width, height);
  context.globalCompositeOperation = 'multiply';
  fillBox(context, board, outward(context, candle, [0, reach], ['#fff6dc', '#f7d9a0', '#96602f']));
  context.globalCompositeOperation = 'source-over';
  fillBox(context, board, shade(0.4 * (1 - flame)));
}

export const chart: StationArt = {
  still: {
    reading: (frame) => [viewOf(frame), conditionsOf(frame)],
    paint(context, frame) {
      const { width, height, words } = frame;
      const { setting, setup } = frame.conn.voyage;
      const { seconds, flame } = conditionsOf(frame);
      const occasion = { words, seconds, weather: setting.weather, layers: PLAIN_LAYERS };
      const sheet = theatreSheet(setting, occasion);
      const overlays = [...(sheet.overlays ?? []), ...planOverlays(setting.chart, setup.plan)];
      paintWood(context, { ...ORIGIN, width, height });
      const isFinished = onPaper(context, frame, () =>
        paintSheet(context, viewOf(frame), { ...sheet, overlays }, BUDGET_MILLISECONDS),
      );
      paintCandlelight(context, frame, flame);
      return isFinished;
    },
  },
  paint(context, frame) {
    onPaper(context, frame, () => paintPlot(context, viewOf(frame), frame));
    placed(context, { x: 0, y: 24 }, 0, () => paintDiversWay(context, frame));
  },
};
