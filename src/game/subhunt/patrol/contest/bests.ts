import * as z from 'zod/mini';
import { type Format, openAs } from '../../../core/envelope';
import type { PatrolTerms } from '../terms';
import { isMarkOn, markSchema } from './mark';

const bestSchema = z.extend(markSchema, {
  seconds: z.int().check(z.gte(0)),
  wonAt: z.iso.datetime(),
});

const bestsSchema = z.object({
  format: z.literal('subhunt-bests'),
  version: z.literal(1),
  /** One for each patrol and difficulty, the newest first. */
  bests: z.array(bestSchema),
});

export type Best = z.infer<typeof bestSchema>;
export type Bests = z.infer<typeof bestsSchema>;

const BESTS: Format<Bests> = { name: 'subhunt-bests', version: 1, schema: bestsSchema };

export const NO_BESTS: Bests = { format: 'subhunt-bests', version: 1, bests: [] };

export function readBests(data: unknown): Bests {
  return openAs(BESTS, data);
}

export function bestOn(terms: PatrolTerms, { bests }: Bests): Best | undefined {
  return bests.find((best) => isMarkOn(terms, best));
}

/** Unchanged, unless the win beats what stands on its patrol. */
export function withWin(kept: Bests, win: Best): Bests {
  const standing = bestOn(win, kept);
  return standing && standing.score >= win.score
    ? kept
    : { ...kept, bests: [win, ...kept.bests.filter((best) => best !== standing)] };
}
