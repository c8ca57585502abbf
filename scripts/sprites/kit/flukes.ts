import type { Color } from 'three';
import type { Assembly } from './assembly';
import { blade } from './blade';
import { type Point, SIDES } from './model';
import { WET_SKIN } from './paints';
import type { Spot } from './sweep';

const LEADING: Point[] = [
  [0.25, 0, 0],
  [0.02, 0.01, 0.22],
  [-0.14, 0.07, 0.6],
  [-0.36, 0.17, 0.88],
  [-0.66, 0.27, 1],
];
const TRAILING: Point[] = [
  [-0.42, 0, 0],
  [-0.58, 0.02, 0.18],
  [-0.56, 0.08, 0.52],
  [-0.56, 0.18, 0.8],
  [-0.67, 0.27, 0.99],
];

/** A notched tail, 1 m to each tip. The tips curl up, so that it shows from abeam. */
export function flukes(tail: Assembly, tint: (spot: Spot) => Color): void {
  for (const side of SIDES) {
    const edges = { leading: LEADING, trailing: TRAILING };
    blade(tail.onSide(side), { ...edges, thickness: 0.17, paint: WET_SKIN, tint, rings: 40 });
  }
}

/** A sickle on the back, 1 m tall. */
export function dorsalFin(back: Assembly, tint: (spot: Spot) => Color): void {
  blade(back, {
    leading: [
      [0.95, -0.2, 0],
      [0.4, 0.25, 0],
      [-0.1, 0.75, 0],
      [-0.8, 1, 0],
    ],
    trailing: [
      [-0.95, -0.2, 0],
      [-0.55, 0.2, 0],
      [-0.58, 0.62, 0],
      [-0.84, 0.95, 0],
    ],
    thickness: 0.17,
    paint: WET_SKIN,
    tint,
  });
}
