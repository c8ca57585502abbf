import { distanceBetween, type Point } from '../../core/geometry';
import type { Layers } from './layers';
import { sample } from './grid';
import { outline, withoutFrame } from './outline';

export type ShoreStanding = 'surveyed' | 'reconstructed';

/** A short piece of shoreline. It ends on the point where the next begins. */
export interface Stretch {
  standing: ShoreStanding;
  points: Point[];
  /** A circle round the points, by which a search passes over most stretches. */
  centre: Point;
  radius: number;
}

const MOST_POINTS = 64;

export function shoreStandingAt(
  chart: Pick<Layers, 'reconstruction'>,
  point: Point,
): ShoreStanding {
  return sample(chart.reconstruction, point) >= 0 ? 'reconstructed' : 'surveyed';
}

function stretchOf(points: Point[], standing: ShoreStanding): Stretch {
  const centre = points[Math.floor(points.length / 2)];
  const radius = Math.max(...points.map((point) => distanceBetween(centre, point)));
  return { standing, points, centre, radius };
}

export function traceShore(layers: Layers, highWaterMetres: number): Stretch[] {
  const stretches: Stretch[] = [];
  for (const line of withoutFrame(layers.elevation, outline(layers.elevation, highWaterMetres))) {
    let first = 0;
    for (let last = 1; last < line.length; last++) {
      const standing = shoreStandingAt(layers, line[first]);
      const isFull = last - first === MOST_POINTS || last === line.length - 1;
      if (isFull || shoreStandingAt(layers, line[last]) !== standing) {
        stretches.push(stretchOf(line.slice(first, last + 1), standing));
        first = last;
      }
    }
  }
  return stretches;
}
