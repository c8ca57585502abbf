// What is noted while a run is played. A save and a recording both hold it.
// Names are plain strings: a journal outlives the rules that knew them.
import * as z from 'zod/mini';
import { MAX_RUN_SECONDS, ticksIn } from '../sim/time';

/** These keep the longest run within the limit on a file. */
export const MOST = { commands: 400_000, tracks: 12_000, events: 5000, fire: 5000 };

/** Far beyond the largest chart. */
const FARTHEST_METRES = 1_000_000;

export const tickSchema = z.int().check(z.gte(0), z.lte(ticksIn(MAX_RUN_SECONDS)));
export const nameSchema = z.string().check(z.maxLength(60));
const metres = z.int().check(z.gte(-FARTHEST_METRES), z.lte(FARTHEST_METRES));

const listOf = <T>(item: z.ZodMiniType<T>, most: number) => z.array(item).check(z.maxLength(most));

/** `[tick, x, y, heading]`, and for the boat also `depth` and the periscope's true bearing. */
const fixSchema = z.tuple([tickSchema, metres, metres, z.int()], z.int());
const fixesSchema = z.array(fixSchema).check(z.minLength(1));

const trackSchema = z.object({
  id: z.int(),
  /** A class of vessel or building, or a weapon. */
  kind: nameSchema,
  role: z.catch(z.enum(['enemy', 'neutral', 'fort', 'mine', 'shot', 'enemyShot']), 'neutral'),
  /** Nought for all but a vessel. */
  lengthMetres: z.number().check(z.gte(0), z.lte(1000)),
  fixes: fixesSchema,
});

const eventSchema = z.object({
  tick: tickSchema,
  type: nameSchema,
  x: metres,
  y: metres,
  /** The track that it is about: what was hit, missed or lost, or who saw the boat. */
  id: z.optional(z.int()),
  weapon: z.optional(nameSchema),
  /** The kind of a miss, or of the harm to the boat. */
  why: z.optional(nameSchema),
});

export const journalSchema = z.object({
  rules: z.int(),
  /**
   * `[tick, rudder, planes, periscope, ...orders]` for each tick on which an axis moved or an
   * order was given. Null if they do not cover the whole run.
   */
  commands: z.nullable(
    listOf(z.tuple([tickSchema, z.int(), z.int(), z.int()], nameSchema), MOST.commands),
  ),
  /** How far apart the fixes are now. */
  sampleTicks: z.int().check(z.gte(1)),
  boat: fixesSchema,
  tracks: listOf(trackSchema, MOST.tracks),
  events: listOf(eventSchema, MOST.events),
  /** The enemy's guns and every blast, as `[tick, x, y, kind]`. */
  fire: listOf(z.tuple([tickSchema, metres, metres, nameSchema]), MOST.fire),
});

export type Journal = z.infer<typeof journalSchema>;
export type Track = z.infer<typeof trackSchema>;
export type Fix = z.infer<typeof fixSchema>;
export type JournalEvent = z.infer<typeof eventSchema>;

export function isShot({ role }: Track): boolean {
  return role === 'shot' || role === 'enemyShot';
}

/** Adding zero turns -0 into 0, which is what a file would read back. */
export function whole(value: number): number {
  return Math.round(value) + 0;
}
