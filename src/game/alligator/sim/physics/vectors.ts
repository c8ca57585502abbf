// The physics' frame: x east, y up and z south. A body's bow points along -z before it is turned.
import { bearingOf, cosDegrees, sinDegrees } from '../../../core/maths';
import type { Vector } from '../state';

export interface Quaternion extends Vector {
  w: number;
}

export function facing(heading: number): Quaternion {
  return { x: 0, y: -sinDegrees(heading / 2), z: 0, w: cosDegrees(heading / 2) };
}

export function aheadOf({ x, y, z, w }: Quaternion): Vector {
  return { x: -2 * (x * z + w * y), y: -2 * (y * z - w * x), z: 2 * (x * x + y * y) - 1 };
}

export function starboardOf({ x, y, z, w }: Quaternion): Vector {
  return { x: 1 - 2 * (y * y + z * z), y: 2 * (x * y + w * z), z: 2 * (x * z - w * y) };
}

export function headingOf(attitude: Quaternion): number {
  const { x, z } = aheadOf(attitude);
  return bearingOf(x, -z);
}

/** `spin` is in radians a second about the world's axes. It holds for a small angle. */
export function turned({ x, y, z, w }: Quaternion, spin: Vector, seconds: number): Quaternion {
  const half = seconds / 2;
  const next = {
    x: x + half * (spin.x * w + spin.y * z - spin.z * y),
    y: y + half * (spin.y * w + spin.z * x - spin.x * z),
    z: z + half * (spin.z * w + spin.x * y - spin.y * x),
    w: w - half * (spin.x * x + spin.y * y + spin.z * z),
  };
  const length = Math.sqrt(next.x * next.x + next.y * next.y + next.z * next.z + next.w * next.w);
  return { x: next.x / length, y: next.y / length, z: next.z / length, w: next.w / length };
}
