// A run as a save holds it: the level and the whole state. Its journal is only for the replay.
import * as z from 'zod/mini';
import { checkShape, readJson } from '../core/envelope';
import { packLevel, packedLevelSchema, unpackLevel } from './levels/packedLevel';
import { journalSchema } from './recording/journal';
import { Run, type RunSetup } from './run';
import type { State } from './sim/state';
import { stateSchema } from './sim/stateSchema';

const savedRunSchema = z.object({
  level: packedLevelSchema,
  state: stateSchema,
  journal: z.optional(journalSchema),
});

export function freezeRun({ setup, state, recorder }: Run): string {
  return JSON.stringify({ level: packLevel(setup.source), state, journal: recorder?.journal });
}

export async function thawRun(
  text: string,
  { mission, difficulty, seed }: Pick<RunSetup, 'mission' | 'difficulty' | 'seed'>,
): Promise<Run> {
  const data = readJson(new TextEncoder().encode(text));
  const { level, journal } = checkShape(savedRunSchema, data);
  // The schema's copy has its fields in another order, and the hash goes by their order.
  const { state } = data as { state: State };
  const run = new Run({ ...(await unpackLevel(level)), mission, difficulty, seed }, state);
  run.record(journal);
  return run;
}
