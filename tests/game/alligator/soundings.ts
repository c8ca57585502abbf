// Measures of a chart that only the tests take.
import type { Chart } from '../../../src/game/alligator/chart/chart';
import { depthAt, isLand } from '../../../src/game/alligator/chart/depth';
import { nearestShore } from '../../../src/game/alligator/chart/shore';
import type { ShoreStanding } from '../../../src/game/alligator/chart/traceShore';
import { distanceBetween, type Point } from '../../../src/game/core/geometry';
import { lerp } from '../../../src/game/core/maths';

export interface Shoreline {
  standing: ShoreStanding;
  points: Point[];
}

/** The line of mean high water, in the longest pieces of one standing. */
export function shorelines(chart: Chart): Shoreline[] {
  const lines: Shoreline[] = [];
  for (const { standing, points } of chart.shore) {
    const last = lines.at(-1);
    if (last?.standing === standing && last.points.at(-1) === points[0]) {
      last.points.push(...points.slice(1));
    } else {
      lines.push({ standing, points: [...points] });
    }
  }
  return lines;
}

/** Metres to the shoreline: positive on the water, negative on land. */
export function distanceToShore(chart: Chart, point: Point): number {
  const distance = distanceBetween(point, nearestShore(chart, point));
  return isLand(chart, point) ? -distance : distance;
}

const SOUNDINGS_PER_CELL = 4;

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
