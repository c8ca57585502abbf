// The colours and the warts of the crab's shell.
import type { Color, Vector3 } from 'three';
import { coats, mottle, ramp, spots } from '../kit/hide';
import type { Paint } from '../kit/paints';
import type { Spot } from '../kit/sweep';

export const CHITIN: Paint = { colour: '#ffffff', gloss: 0.3, wet: 0.7 };
export const MAROON = '#45100f';
export const SCARLET = '#a93214';
const CREAM = '#e8c48c';

export function warts(place: Vector3): number {
  return ramp(spots(place, 2), 0.5, 0.92);
}

export function armour(place: Vector3, back: number): Color {
  const height = back + 0.35 * mottle(place, 3.5);
  return coats(
    CREAM,
    [SCARLET, ramp(height, -1.1, -0.55)],
    [MAROON, ramp(height, -0.1, 0.8)],
    ['#e9a869', 0.7 * warts(place) ** 2],
  );
}

export const PLATED = {
  paint: CHITIN,
  tint: ({ rest, back }: Spot) => armour(rest, back),
  relief: ({ rest }: Spot) => 0.25 * warts(rest),
};
export const SPIKE = {
  paint: CHITIN,
  tint: ({ along }: Spot) => coats(MAROON, [CREAM, ramp(along, 0.3, 1)]),
};
