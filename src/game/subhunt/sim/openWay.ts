import { type Point, pointAt } from '../../core/geometry';
import { wrapDegrees } from '../../core/maths';
import { type Chart, clearanceAt, isLineClear, isOnChart } from './chart';

const DETOURS_DEGREES = [0, 15, 30, 45, 65, 90, 120, 150, 180];

export interface Lookahead {
  metres: number;
  marginTiles: number;
}

export function isWayOpen(chart: Chart, from: Point, heading: number, look: Lookahead): boolean {
  const end = pointAt(from, heading, look.metres);
  // Whoever is already inside the margin may go on, but no closer.
  const marginTiles = Math.min(look.marginTiles, clearanceAt(chart, from) - 1);
  return isOnChart(chart, end) && isLineClear(chart, from, end, marginTiles);
}

/** The open heading nearest to the wished one, trying `side` (1 right, -1 left) first. */
export function openHeading(
  chart: Chart,
  from: Point,
  wish: { heading: number; side: number },
  look: Lookahead,
): number {
  for (const detour of DETOURS_DEGREES) {
    for (const side of [wish.side, -wish.side]) {
      const heading = wrapDegrees(wish.heading + detour * side);
      if (isWayOpen(chart, from, heading, look)) {
        return heading;
      }
    }
  }
  return wish.heading;
}
