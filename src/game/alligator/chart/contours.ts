// Lines and areas for drawing. Each call walks the whole chart, so keep what it returns.
import type { Point } from '../../core/geometry';
import type { Chart } from './chart';
import { outline, type Ring, withoutFrame } from './outline';

/** An engraver leaves out a contour that encloses fewer cells than this. */
const SMALLEST_CONTOUR_CELLS = 16;

function areaOf(ring: Ring): number {
  let twice = 0;
  for (let index = 1; index < ring.length; index++) {
    twice += ring[index - 1].x * ring[index].y - ring[index].x * ring[index - 1].y;
  }
  return Math.abs(twice) / 2;
}

function contourAt({ elevation }: Chart, level: number): Ring[] {
  const smallest = SMALLEST_CONTOUR_CELLS * elevation.cellMetres * elevation.cellMetres;
  return outline(elevation, level).filter((ring) => areaOf(ring) >= smallest);
}

export function landAreas(chart: Chart): Ring[] {
  return outline(chart.elevation, chart.highWaterMetres);
}

/** All that has less than this depth below the datum, the land too. */
export function areasShallowerThan(chart: Chart, metres: number): Ring[] {
  return contourAt(chart, -metres);
}

/** At 0 metres this is the low-water line. */
export function depthContours(chart: Chart, metres: number): Point[][] {
  return withoutFrame(chart.elevation, areasShallowerThan(chart, metres));
}

/** `metres` is above mean high water. */
export function heightContours(chart: Chart, metres: number): Point[][] {
  return withoutFrame(chart.elevation, contourAt(chart, chart.highWaterMetres + metres));
}

/** Where the shore is reconstructed and not surveyed. Depths are reconstructed everywhere. */
export function reconstructedAreas(chart: Chart): Ring[] {
  return outline(chart.reconstruction, 0);
}
