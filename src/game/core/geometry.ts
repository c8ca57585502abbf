import { bearingOf, clamp, cosDegrees, sinDegrees } from './maths';

/** Metres from the map's top left corner: x runs east and y south. */
export interface Point {
  x: number;
  y: number;
}

export interface Pose extends Point {
  /** Degrees clockwise from north. */
  heading: number;
}

/** A rectangle on a screen or a chart, by its top left corner. */
export interface Box extends Point {
  width: number;
  height: number;
}

export const METRES_PER_SECOND_PER_KNOT = 1852 / 3600;

export function overlaps(one: Box, other: Box): boolean {
  const meetAcross = one.x < other.x + other.width && other.x < one.x + one.width;
  const meetDown = one.y < other.y + other.height && other.y < one.y + one.height;
  return meetAcross && meetDown;
}

export function pointOf({ x, y }: Point): Point {
  return { x, y };
}

export function distanceBetween(from: Point, to: Point): number {
  const east = to.x - from.x;
  const south = to.y - from.y;
  return Math.sqrt(east * east + south * south);
}

export function midpointOf(from: Point, to: Point): Point {
  return { x: (from.x + to.x) / 2, y: (from.y + to.y) / 2 };
}

export function bearingTo(from: Point, to: Point): number {
  return bearingOf(to.x - from.x, from.y - to.y);
}

export function pointAt(from: Point, bearing: number, metres: number): Point {
  return { x: from.x + sinDegrees(bearing) * metres, y: from.y - cosDegrees(bearing) * metres };
}

export function moveAhead(body: Pose, metres: number): void {
  body.x += sinDegrees(body.heading) * metres;
  body.y -= cosDegrees(body.heading) * metres;
}

/** Where `point` lies as seen from `pose`, in metres ahead and to the right. */
export function seenFrom(pose: Pose, point: Point): { ahead: number; right: number } {
  const sine = sinDegrees(pose.heading);
  const cosine = cosDegrees(pose.heading);
  const east = point.x - pose.x;
  const north = pose.y - point.y;
  return { ahead: east * sine + north * cosine, right: east * cosine - north * sine };
}

/** The nearest point between two others. */
export function nearestOnLine(point: Point, from: Point, to: Point): Point {
  const east = to.x - from.x;
  const south = to.y - from.y;
  const squared = east * east + south * south;
  const along = (point.x - from.x) * east + (point.y - from.y) * south;
  const share = squared > 0 ? clamp(along / squared, 0, 1) : 0;
  return { x: from.x + east * share, y: from.y + south * share };
}

export function nearestTo<T extends Point>(from: Point, candidates: readonly T[]): T | null {
  let nearest: T | null = null;
  let least = Infinity;
  for (const candidate of candidates) {
    const distance = distanceBetween(from, candidate);
    if (distance < least) {
      least = distance;
      nearest = candidate;
    }
  }
  return nearest;
}

/** Where a shot at `shotSpeed` meets a target that holds its course, or null if it never does. */
export function interceptPoint(
  from: Point,
  shotSpeed: number,
  target: Pose & { speed: number },
): Point | null {
  const shooter = seenFrom(target, from);
  const speedGap = shotSpeed * shotSpeed - target.speed * target.speed;
  if (speedGap <= 0) {
    return null;
  }
  const closing = shooter.ahead * target.speed;
  const rangeSquared = shooter.ahead * shooter.ahead + shooter.right * shooter.right;
  const seconds = (Math.sqrt(closing * closing + speedGap * rangeSquared) - closing) / speedGap;
  return pointAt(target, target.heading, target.speed * seconds);
}
