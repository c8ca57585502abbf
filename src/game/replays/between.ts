import type { Pose } from '../core/geometry';
import { lerp, turnBetween } from '../core/maths';

/** The last of `items` that is not after `time`, or else the first, and how far it is from there to the next. */
export function placeIn<T>(
  items: readonly T[],
  time: number,
  timeOf: (item: T) => number,
): { index: number; next: number; share: number } {
  let index = 0;
  let last = items.length - 1;
  while (index < last) {
    const middle = Math.ceil((index + last) / 2);
    if (timeOf(items[middle]) <= time) {
      index = middle;
    } else {
      last = middle - 1;
    }
  }
  const next = Math.min(index + 1, items.length - 1);
  const span = timeOf(items[next]) - timeOf(items[index]);
  return { index, next, share: span > 0 ? Math.max(0, time - timeOf(items[index])) / span : 0 };
}

export function angleBetween(from: number, to: number, share: number): number {
  return from + turnBetween(from, to) * share;
}

export function poseBetween(from: Pose, to: Pose, share: number): Pose {
  return {
    x: lerp(from.x, to.x, share),
    y: lerp(from.y, to.y, share),
    heading: angleBetween(from.heading, to.heading, share),
  };
}
