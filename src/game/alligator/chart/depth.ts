import { distanceBetween, type Point } from '../../core/geometry';
import { lerp } from '../../core/maths';
import type { Chart } from './chart';
import { sample } from './grid';

const SOUNDINGS_PER_CELL = 4;

/** Metres above the datum, of the bed or the land: the height for a terrain. */
export function elevationAt(chart: Chart, point: Point): number {
  return sample(chart.elevation, point);
}

/** Metres of water with the tide this far above the datum. It is negative on dry ground. */
export function depthAt(chart: Chart, point: Point, tideMetres = 0): number {
  return tideMetres - elevationAt(chart, point);
}

/** Metres above mean high water; 0 to seaward of the shoreline. */
export function landHeightAt(chart: Chart, point: Point): number {
  return Math.max(0, elevationAt(chart, point) - chart.highWaterMetres);
}

/** Flats that dry at low water are not land. */
export function isLand(chart: Chart, point: Point): boolean {
  return elevationAt(chart, point) >= chart.highWaterMetres;
}

export interface Sounding extends Point {
  metres: number;
}

/** The shallowest spot on a straight leg, with its depth below the datum. */
export function leastDepthAlong(chart: Chart, from: Point, to: Point): Sounding {
  const cells = distanceBetween(from, to) / chart.elevation.cellMetres;
  const steps = Math.ceil(cells * SOUNDINGS_PER_CELL);
  let least = { x: from.x, y: from.y, metres: depthAt(chart, from) };
  for (let step = 1; step <= steps; step++) {
    const point = { x: lerp(from.x, to.x, step / steps), y: lerp(from.y, to.y, step / steps) };
    const metres = depthAt(chart, point);
    if (metres < least.metres) {
      least = { ...point, metres };
    }
  }
  return least;
}
