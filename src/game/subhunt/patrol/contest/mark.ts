import * as z from 'zod/mini';
import { DIFFICULTY_IDS } from '../../../core/difficulty';
import { MAX_SEED } from '../../../core/seed';
import { SET_IDS } from '../../../missions';
import { isSameRecipe, PATROL_EDITION, PATROL_SIZES, type PatrolTerms } from '../terms';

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

export type Mark = z.infer<typeof markSchema>;

/** In another edition the same terms meant another patrol. */
export function isMarkOn(terms: PatrolTerms, mark: Mark): boolean {
  return (
    mark.edition === PATROL_EDITION &&
    mark.difficulty === terms.difficulty &&
    isSameRecipe(mark, terms)
  );
}
