import type { Point } from '../../core/geometry';
import { cosDegrees } from '../../core/maths';
import type { Position } from './places';

export interface Bounds {
  north: number;
  south: number;
  west: number;
  east: number;
}

/** A plate chart, true to scale on its middle parallel. North is up everywhere. */
export interface Projection extends Bounds {
  metresPerDegreeNorth: number;
  metresPerDegreeEast: number;
}

export function projectionOf(bounds: Bounds): Projection {
  const latitude = (bounds.north + bounds.south) / 2;
  // The lengths of a degree on the WGS84 ellipsoid, as cosine series.
  return {
    ...bounds,
    metresPerDegreeNorth: 111_132.92 - 559.82 * cosDegrees(2 * latitude),
    metresPerDegreeEast: 111_412.84 * cosDegrees(latitude) - 93.5 * cosDegrees(3 * latitude),
  };
}

export function toPoint(projection: Projection, { latitude, longitude }: Position): Point {
  return {
    x: (longitude - projection.west) * projection.metresPerDegreeEast,
    y: (projection.north - latitude) * projection.metresPerDegreeNorth,
  };
}

export function toPosition(projection: Projection, { x, y }: Point): Position {
  return {
    latitude: projection.north - y / projection.metresPerDegreeNorth,
    longitude: projection.west + x / projection.metresPerDegreeEast,
  };
}
