import { distanceBetween, nearestOnLine, type Point } from '../../core/geometry';
import type { Chart } from './chart';
import type { Stretch } from './traceShore';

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
      consider(nearestOnLine(point, points[index - 1], points[index]));
    }
  }
  return { ...nearest };
}
