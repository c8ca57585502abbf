import { Vector3 } from 'three';
import type { Assembly } from './assembly';
import type { Livery } from './livery';

/** Metres from the centre on the waterline: forward, up, to starboard. */
export type Point = readonly [x: number, y: number, z: number];
export type Pair = readonly [number, number];

export interface Model {
  assembly: Assembly;
  livery?: Livery;
  /** Not cut off at the waterline. */
  isWhole?: boolean;
  /** The camera looks up at a whole model by this much. */
  belowDegrees?: number;
  /** Light thrown back by the sea into the shadows, from 0 to 1. */
  bounce?: number;
}

export const SIDES = [-1, 1] as const;
/** Radians. Things set this far apart round a circle never line up. */
export const GOLDEN_ANGLE = Math.PI * (3 - Math.sqrt(5));

/** `count` evenly spaced numbers, both ends included. */
export function spread(from: number, to: number, count: number): number[] {
  if (count === 1) {
    return [(from + to) / 2];
  }
  return Array.from({ length: count }, (_, index) => from + ((to - from) * index) / (count - 1));
}

/** `count` evenly spaced angles round a circle, in degrees. */
export function around(count: number): number[] {
  return Array.from({ length: count }, (_, index) => (360 * index) / count);
}

/** The sine of a share of a whole turn, for things that swing as a cycle goes round. */
export function swing(turns: number): number {
  return Math.sin(turns * 2 * Math.PI);
}

export function between(from: Point, to: Point, share: number): Point {
  return new Vector3(...from).lerp(new Vector3(...to), share).toArray();
}

export function distance(from: Point, to: Point): number {
  return new Vector3(...from).distanceTo(new Vector3(...to));
}

export function raised([x, y, z]: Point, metres: number): Point {
  return [x, y + metres, z];
}
