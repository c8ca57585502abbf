import { uniformFloat32 } from 'pure-rand/distribution/uniformFloat32';
import { xoroshiro128plus, xoroshiro128plusFromState } from 'pure-rand/generator/xoroshiro128plus';

/** The generator's state is this many 32-bit words. */
export const RANDOM_WORDS = 4;

/** A seeded stream as plain data, so that it is saved and hashed with the rest of the state. */
export interface Random {
  words: readonly number[];
}

export function createRandom(seed: number): Random {
  const generator = xoroshiro128plus(seed);
  // Small seeds start out alike until the generator has jumped.
  generator.jump();
  return { words: generator.getState() };
}

/** From `low` up to, but never, `high`. */
export function between(random: Random, low: number, high: number): number {
  const generator = xoroshiro128plusFromState(random.words);
  const share = uniformFloat32(generator);
  random.words = generator.getState();
  return low + share * (high - low);
}

export function chance(random: Random, probability: number): boolean {
  return between(random, 0, 1) < probability;
}

export function pick<T>(random: Random, choices: readonly T[]): T {
  return choices[Math.floor(between(random, 0, choices.length))];
}
