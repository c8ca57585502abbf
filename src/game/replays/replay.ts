// A recording of either game as the browser keeps it: the file's text, and what a list shows of it.
import * as z from 'zod/mini';
import { DIFFICULTY_IDS } from '../core/difficulty';
import type { Format } from '../core/envelope';
import { hashState } from '../core/hash';

/** It tells Alligator's recordings from Subhunt's before either game is loaded. */
export const VOYAGE_FORMAT = 'subhunt-voyage';

const replaySchema = z.object({
  format: z.literal('subhunt-replay'),
  version: z.literal(1),
  id: z.string(),
  keptAt: z.iso.datetime(),
  source: z.enum(['played', 'unfinished', 'demo', 'imported']),
  game: z.enum(['subhunt', 'alligator']),
  mission: z.string(),
  title: z.nullable(z.string()),
  difficulty: z.enum(DIFFICULTY_IDS),
  seed: z.int(),
  outcome: z.enum(['won', 'lost', 'timeout']),
  seconds: z.number(),
  text: z.string(),
});

export type Replay = z.infer<typeof replaySchema>;

export const REPLAY: Format<Replay> = { name: 'subhunt-replay', version: 1, schema: replaySchema };

/** What a game says of one of its recordings. */
export type Recorded = Omit<Replay, 'format' | 'version' | 'id' | 'keptAt' | 'source'>;

/** By default the id goes by the content, so that a file imported twice is kept once. */
export function replayOf(
  recorded: Recorded,
  source: Replay['source'],
  id = hashState([recorded.text]),
): Replay {
  const keptAt = new Date().toISOString();
  return { format: 'subhunt-replay', version: 1, id, keptAt, source, ...recorded };
}
