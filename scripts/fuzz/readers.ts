import { InputError } from '../../src/game/core/inputError';
import { createRandom, type Random } from '../../src/game/core/random';
import { level, pcx, png } from './levels';
import { link } from './links';
import { plan, recording, save } from './runs';

/** Damages a sample, reads it, and puts whatever is accepted to use. */
export type Reader = (random: Random) => unknown;

export const READERS: Record<string, () => Promise<Reader>> = {
  level,
  pcx,
  png,
  plan,
  save,
  recording,
  link,
};

type Verdict = 'opened' | 'refused' | { fault: string };

export interface Progress {
  verdict: Verdict;
  megabytes: number;
}

/** A reader may refuse with an `InputError`, and in no other way. */
export async function verdictOn(reader: Reader, seed: number): Promise<Verdict> {
  try {
    await reader(createRandom(seed));
    return 'opened';
  } catch (error) {
    if (error instanceof InputError) {
      return 'refused';
    }
    const trace = error instanceof Error ? String(error.stack) : String(error);
    return { fault: trace.split('\n', 3).join('\n') };
  }
}
