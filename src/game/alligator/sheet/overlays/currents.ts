import { isOnChart, type Chart } from '../../chart/chart';
import { currentAt, setAndDrift } from '../../chart/current';
import type { TideTable } from '../../chart/tide';
import { pointAt, type Point } from '../../../core/geometry';
import { INKS, thinned } from '../inks';
import type { Overlay } from '../paintSheet';
import { type Context, draw, traceLine } from '../pen';
import { toChart, toScreen } from '../../../core/viewport';

const SPACING_PIXELS = 76;
/** Each square is tried at so many points a side, so that a narrow river has its arrows. */
const TRIES = 5;
const SLACK_KNOTS = 0.08;
const KNOTS_PER_FEATHER = 0.5;

function traceArrow(context: Context, middle: Point, set: number, knots: number): void {
  const half = Math.min(26, 7 + knots * 14);
  const tip = pointAt(middle, set, half);
  const tail = pointAt(middle, set, -half);
  traceLine(context, [tail, tip]);
  traceLine(context, [pointAt(tip, set + 155, 6), tip, pointAt(tip, set - 155, 6)]);
  for (let feather = 0; feather < Math.round(knots / KNOTS_PER_FEATHER); feather++) {
    const root = pointAt(tail, set, feather * 3.5);
    traceLine(context, [pointAt(root, set - 145, 4), root, pointAt(root, set + 145, 4)]);
  }
}

/** Arrows that fly with the stream, with a feather for each half knot. */
export function currentsOverlay(chart: Chart, tides: TideTable, seconds: number): Overlay {
  const tries = Array.from({ length: TRIES * TRIES }, (_, index) => ({
    x: ((index % TRIES) + 0.5) / TRIES - 0.5,
    y: (Math.floor(index / TRIES) + 0.5) / TRIES - 0.5,
  })).sort((one, other) => Math.hypot(one.x, one.y) - Math.hypot(other.x, other.y));
  return (context, view) => {
    const step = SPACING_PIXELS * view.metresPerPixel;
    const from = toChart(view, { x: 0, y: 0 });
    const to = toChart(view, { x: view.width, y: view.height });
    draw(context, { ink: thinned(INKS.current, 0.7), width: 1.1 }, () => {
      for (let row = Math.floor(from.y / step); row * step < to.y + step; row++) {
        for (let column = Math.floor(from.x / step); column * step < to.x + step; column++) {
          for (const { x, y } of tries) {
            const point = { x: (column + x) * step, y: (row + y) * step };
            const stream = currentAt(chart, tides, point, seconds);
            if (isOnChart(chart, point) && (stream.x !== 0 || stream.y !== 0)) {
              const { set, knots } = setAndDrift(stream);
              if (knots > SLACK_KNOTS) {
                traceArrow(context, toScreen(view, point), set, knots);
              }
              break;
            }
          }
        }
      }
    });
  };
}
