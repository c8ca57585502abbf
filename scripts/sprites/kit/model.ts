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
}

export const SIDES = [-1, 1] as const;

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

export function raised([x, y, z]: Point, metres: number): Point {
  return [x, y + metres, z];
}
