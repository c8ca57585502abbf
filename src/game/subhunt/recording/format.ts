import * as z from 'zod/mini';
import { DIFFICULTY_IDS } from '../../core/difficulty';
import { openAs } from '../../core/envelope';
import { InputError } from '../../core/inputError';
import { MAX_SEED } from '../../core/seed';
import { checkSize } from '../../core/text';
import type { Recorded } from '../../replays/replay';
import { MAX_TEXT_MEGABYTES, MAX_VESSELS } from '../levels/limits';
import { packedLevelSchema } from '../levels/packedLevel';
import { CLIMATE_IDS } from '../sim/level';
import { MAX_RUN_SECONDS } from '../sim/time';
import { journalSchema, nameSchema, tickSchema } from './journal';

export const RECORDING_FORMAT = 'subhunt-recording';
export const RECORDING_VERSION = 1;
export const MAX_TITLE_LENGTH = 200;

const count = z.int().check(z.gte(0));
const title = z.string().check(z.maxLength(MAX_TITLE_LENGTH));
const extent = z.number().check(z.gte(1), z.lte(1_000_000));

const recordingSchema = z.extend(journalSchema, {
  format: z.literal(RECORDING_FORMAT),
  version: z.literal(RECORDING_VERSION),
  game: z.literal('subhunt'),
  mission: title,
  /** In its author's own words, if the level has such a title. */
  title: z.nullable(title),
  difficulty: z.enum(DIFFICULTY_IDS),
  seed: z.int().check(z.gte(0), z.lte(MAX_SEED)),
  level: packedLevelSchema,
  /** Enough to draw on without reading the level. In metres. */
  chart: z.object({
    width: extent,
    height: extent,
    climate: z.catch(z.enum(CLIMATE_IDS), 'temperate'),
  }),
  ticks: tickSchema,
  tally: z.object({ sunk: count, enemiesLeft: count, hits: count, shotsFired: count }),
  result: z.object({
    outcome: z.enum(['won', 'lost', 'timeout']),
    cause: nameSchema,
    seconds: z.number().check(z.gte(0), z.lte(MAX_RUN_SECONDS)),
    hash: nameSchema,
  }),
});

export type Recording = z.infer<typeof recordingSchema>;

export function openRecording(data: unknown): Recording {
  const recording = openAs(
    { name: RECORDING_FORMAT, version: RECORDING_VERSION, schema: recordingSchema },
    data,
  );
  checkSize(new TextEncoder().encode(recording.level.text).length, MAX_TEXT_MEGABYTES);
  if (recording.tracks.filter(({ lengthMetres }) => lengthMetres > 0).length > MAX_VESSELS) {
    throw new InputError('tooManyVessels', { most: MAX_VESSELS });
  }
  return recording;
}

export function describeRun(recording: Recording, text = JSON.stringify(recording)): Recorded {
  const { game, mission, title, difficulty, seed, result } = recording;
  const { outcome, seconds } = result;
  return { game, mission, title, difficulty, seed, outcome, seconds, text };
}
