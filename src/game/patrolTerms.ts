// Which patrol is meant. Apart from the generator, since the library and the menus need it too.
import type { Difficulty } from './core/difficulty';
import { InputError } from './core/inputError';
import { SET_IDS, type SetId } from './missions';

/** Raise it whenever the same terms give another patrol or another score: links, saves and bests carry it. */
export const PATROL_EDITION = 1;

export const PATROL_SIZES = ['small', 'medium', 'large'] as const;
export type PatrolSize = (typeof PATROL_SIZES)[number];

/** All that it takes to make the same level again. */
export interface Recipe {
  seed: number;
  set: SetId;
  size: PatrolSize;
}

export interface PatrolTerms extends Recipe {
  difficulty: Difficulty;
}

/** As a link gives it. */
export interface Asked {
  seed: number;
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
export function readRecipe({ seed, set, size }: Asked): Recipe {
  return {
    seed,
    set: choose('set', set ?? SET_IDS[(seed + SET_IDS.length - 1) % SET_IDS.length], SET_IDS),
    size: choose('size', size ?? 'medium', PATROL_SIZES),
  };
}

export function readTerms(asked: Asked & { difficulty: Difficulty }): PatrolTerms {
  return { ...readRecipe(asked), difficulty: asked.difficulty };
}

export function isSameRecipe(one: Asked, other: Asked): boolean {
  return one.seed === other.seed && one.set === other.set && one.size === other.size;
}
