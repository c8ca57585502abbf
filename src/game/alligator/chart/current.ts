import { METRES_PER_SECOND_PER_KNOT, type Point } from '../../core/geometry';
import { bearingOf, clamp } from '../../core/maths';
import type { Chart } from './chart';
import { depthAt } from './depth';
import { sample } from './grid';
import { valueAt } from './series';
import { tideAt, type TideTable } from './tide';

/** Metres a second: x east and y south. */
export type Velocity = Point;

/** In less water than this the current dies away, to nothing at the water's edge. */
const FULL_CURRENT_DEPTH_METRES = 0.5;

/** The tidal stream here, in mean strengths: positive on the flood, 0 as it turns. */
export function streamAt(chart: Chart, table: TideTable, point: Point, seconds: number): number {
  return valueAt(table.stream, seconds - sample(chart.lag, point));
}

/** Tidal stream and river flow together. It is the same from the surface to the bed. */
export function currentAt(chart: Chart, table: TideTable, point: Point, seconds: number): Velocity {
  // A spring tide wets ground beyond the shoreline, but the water stands still there.
  const tide = Math.min(tideAt(table, seconds), chart.highWaterMetres);
  const share = clamp(depthAt(chart, point, tide) / FULL_CURRENT_DEPTH_METRES, 0, 1);
  if (share === 0) {
    return { x: 0, y: 0 };
  }
  const stream = streamAt(chart, table, point, seconds);
  return {
    x: share * (stream * sample(chart.floodEast, point) + sample(chart.riverEast, point)),
    y: share * (stream * sample(chart.floodSouth, point) + sample(chart.riverSouth, point)),
  };
}

/** A current as a navigator gives it: degrees true towards which it runs, and knots. */
export function setAndDrift({ x, y }: Velocity): { set: number; knots: number } {
  return { set: bearingOf(x, -y), knots: Math.sqrt(x * x + y * y) / METRES_PER_SECOND_PER_KNOT };
}
