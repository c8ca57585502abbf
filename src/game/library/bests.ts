// A player's best score on each patrol. docs/formats.md describes the record.
import * as z from 'zod/mini';
import { DIFFICULTY_IDS } from '../core/difficulty';
import type { Format } from '../core/envelope';
import { MAX_SEED } from '../core/seed';
import { SET_IDS } from '../missions';
import { isSameRecipe, PATROL_EDITION, PATROL_SIZES, type PatrolTerms } from '../patrolTerms';

/** Far beyond what any patrol can bring. */
const MAX_SCORE = 1_000_000;

/** A score to beat, and the patrol that it was made on. Bests and challenges are both made of these. */
export const markSchema = z.object({
  edition: z.int(),
  seed: z.int().check(z.gte(0), z.lte(MAX_SEED)),
  set: z.enum(SET_IDS),
  size: z.enum(PATROL_SIZES),
  difficulty: z.enum(DIFFICULTY_IDS),
  score: z.int().check(z.gte(0), z.lte(MAX_SCORE)),
});

export const bestSchema = z.extend(markSchema, {
  format: z.literal('subhunt-best'),
  version: z.literal(1),
  seconds: z.int().check(z.gte(0)),
  wonAt: z.iso.datetime(),
});

export type Mark = z.infer<typeof markSchema>;
export type Best = z.infer<typeof bestSchema>;

export const BEST: Format<Best> = { name: 'subhunt-best', version: 1, schema: bestSchema };

/** The same for all marks that can be compared with each other. */
export function contestOf({ edition, set, size, seed, difficulty }: Mark): string {
  return [edition, set, size, seed, difficulty].join('-');
}

/** In another edition the same terms meant another patrol. */
export function isMarkOn(terms: PatrolTerms, mark: Mark): boolean {
  return (
    mark.edition === PATROL_EDITION &&
    mark.difficulty === terms.difficulty &&
    isSameRecipe(mark, terms)
  );
}

export function bestOn(terms: PatrolTerms, bests: readonly Best[]): Best | undefined {
  return bests.find((best) => isMarkOn(terms, best));
}
