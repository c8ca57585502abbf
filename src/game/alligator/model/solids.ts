// Hulls and obstructions as one simple shape, to measure how near a boat or a charge is.
import {
  distanceBetween,
  midpointOf,
  nearestOnLine,
  type Point,
  pointAt,
  type Pose,
} from '../../core/geometry';
import type { Chart } from '../chart/chart';
import { elevationAt } from '../chart/depth';
import type { Hull } from './forces';
import { type ObstructionKind, OBSTRUCTIONS } from './obstructions';

/** A point with its height in metres above the datum. */
export interface Spot extends Point {
  elevation: number;
}

/** All within `radius` of a line, between two elevations. */
export interface Solid {
  from: Point;
  to: Point;
  radius: number;
  bottom: number;
  top: number;
}

export function solidOfHull(pose: Pose, hull: Hull, keelElevation: number): Solid {
  const half = (hull.length - hull.beam) / 2;
  return {
    from: pointAt(pose, pose.heading, -half),
    to: pointAt(pose, pose.heading, half),
    radius: hull.beam / 2,
    bottom: keelElevation,
    top: keelElevation + hull.draught + hull.freeboard,
  };
}

export function solidOfObstruction(
  chart: Chart,
  { kind, from, to }: { kind: ObstructionKind; from: Point; to: Point },
  tideMetres: number,
): Solid {
  const { widthMetres, reachMetres, floats } = OBSTRUCTIONS[kind];
  const line = { from, to, radius: widthMetres / 2 };
  if (floats) {
    return { ...line, bottom: tideMetres - reachMetres, top: tideMetres + 0.4 };
  }
  const middle = midpointOf(from, to);
  const bed = Math.min(...[from, middle, to].map((point) => elevationAt(chart, point)));
  return { ...line, bottom: bed - 3, top: bed + reachMetres };
}

/** As on a chart; 0 inside it. */
export function planGap({ from, to, radius }: Solid, point: Point): number {
  return Math.max(0, distanceBetween(point, nearestOnLine(point, from, to)) - radius);
}

export function gapTo(solid: Solid, spot: Spot): number {
  const across = planGap(solid, spot);
  const upright = Math.max(0, solid.bottom - spot.elevation, spot.elevation - solid.top);
  return Math.sqrt(across * across + upright * upright);
}
