import { MathUtils } from 'three';

export type Random = (least: number, most: number) => number;

/** Seeded, so that baking an unchanged model gives the same sheet. */
export function seededRandom(seed: number): Random {
  let draws = 0;
  return (least, most) => {
    draws += 1;
    return MathUtils.lerp(least, most, MathUtils.seededRandom(seed * 1_000_003 + draws * 7919));
  };
}
