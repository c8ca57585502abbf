import type { Difficulty } from '../../core/difficulty';
import { InputError } from '../../core/inputError';
import { SET_IDS, type SetId } from '../../missions';

/** Raise it whenever the same terms give another patrol or another score: links and bests carry it. */
export const PATROL_EDITION = 1;

export const PATROL_SIZES = ['small', 'medium', 'large'] as const;
export type PatrolSize = (typeof PATROL_SIZES)[number];

/** All that it takes to make the same patrol again. */
export interface PatrolTerms {
  seed: number;
  set: SetId;
  size: PatrolSize;
  difficulty: Difficulty;
}

interface Asked extends Pick<PatrolTerms, 'seed' | 'difficulty'> {
  set?: string;
  size?: string;
}

function choose<T extends string>(name: string, found: string, choices: readonly T[]): T {
  const choice = choices.find((each) => each === found);
  if (!choice) {
    const values = { choices: choices.join(', ') };
    throw new InputError('unknownChoice', { name, found }, null, { kind: 'oneOf', values });
  }
  return choice;
}

/** With no set given, the seeds take the sets in turn. */
export function readTerms({ seed, difficulty, set, size }: Asked): PatrolTerms {
  return {
    seed,
    set: choose('set', set ?? SET_IDS[(seed + SET_IDS.length - 1) % SET_IDS.length], SET_IDS),
    size: choose('size', size ?? 'medium', PATROL_SIZES),
    difficulty,
  };
}
