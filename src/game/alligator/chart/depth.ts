import type { Point } from '../../core/geometry';
import type { Chart } from './chart';
import { sample } from './grid';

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
