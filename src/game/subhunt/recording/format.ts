import * as z from 'zod/mini';
import { DIFFICULTY_IDS } from '../../core/difficulty';
import { openAs, readJson } from '../../core/envelope';
import { MAX_SEED } from '../../core/seed';
import { packedLevelSchema } from '../levels/packedLevel';
import { AXIS_STEPS, ORDERS } from '../sim/commands';
import { MAX_RUN_SECONDS, ticksIn } from '../sim/time';

export const RECORDING_FORMAT = 'subhunt-recording';
export const RECORDING_VERSION = 1;

const whole = (least: number, most: number) => z.int().check(z.gte(least), z.lte(most));
const tick = whole(0, ticksIn(MAX_RUN_SECONDS));
const axis = whole(-AXIS_STEPS, AXIS_STEPS);

/** `[id, x, y, heading]`, in whole metres and degrees. */
const mark = z.tuple([z.int(), z.int(), z.int(), z.int()]);

const recordingSchema = z.object({
  format: z.literal(RECORDING_FORMAT),
  version: z.literal(RECORDING_VERSION),
  game: z.literal('subhunt'),
  rules: z.int(),
  mission: z.string(),
  difficulty: z.enum(DIFFICULTY_IDS),
  seed: whole(0, MAX_SEED),
  level: packedLevelSchema,
  ticks: tick,
  /** One entry for each tick on which an axis moved or an order was given. */
  commands: z.array(
    z.object({
      tick,
      rudder: axis,
      planes: axis,
      periscope: axis,
      orders: z.array(z.enum(ORDERS)),
    }),
  ),
  vessels: z.array(z.object({ id: z.int(), class: z.string() })),
  track: z.array(
    z.object({
      tick,
      /** `[x, y, heading, depth]` */
      boat: z.tuple([z.int(), z.int(), z.int(), z.int()]),
      ships: z.array(mark),
      shots: z.array(mark),
    }),
  ),
  result: z.object({
    outcome: z.enum(['won', 'lost', 'timeout']),
    cause: z.string(),
    seconds: z.number(),
    hash: z.string(),
  }),
});

export type Recording = z.infer<typeof recordingSchema>;

export function readRecording(bytes: Uint8Array): Recording {
  return openAs(
    { name: RECORDING_FORMAT, version: RECORDING_VERSION, schema: recordingSchema },
    readJson(bytes),
  );
}
