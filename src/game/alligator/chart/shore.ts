import { distanceBetween, type Point } from '../../core/geometry';
import { clamp } from '../../core/maths';
import type { Chart } from './chart';
import { isLand } from './depth';
import type { ShoreStanding, Stretch } from './traceShore';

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

function nearestOnSegment(from: Point, to: Point, point: Point): Point {
  const east = to.x - from.x;
  const south = to.y - from.y;
  const along = (point.x - from.x) * east + (point.y - from.y) * south;
  const share = along > 0 ? clamp(along / (east * east + south * south), 0, 1) : 0;
  return { x: from.x + east * share, y: from.y + south * share };
}

export function nearestShore(chart: Chart, point: Point): Point {
  let nearest = chart.shore[0].centre;
  let least = Infinity;
  const consider = (candidate: Point): void => {
    const distance = distanceBetween(point, candidate);
    if (distance < least) {
      least = distance;
      nearest = candidate;
    }
  };
  const mayBeNearer = ({ centre, radius }: Stretch): boolean =>
    distanceBetween(point, centre) - radius < least;
  for (const { centre } of chart.shore) {
    consider(centre);
  }
  for (const { points } of chart.shore.filter(mayBeNearer)) {
    for (let index = 1; index < points.length; index++) {
      consider(nearestOnSegment(points[index - 1], points[index], point));
    }
  }
  return { ...nearest };
}

/** Metres to the shoreline: positive on the water, negative on land. */
export function distanceToShore(chart: Chart, point: Point): number {
  const distance = distanceBetween(point, nearestShore(chart, point));
  return isLand(chart, point) ? -distance : distance;
}
