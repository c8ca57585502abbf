// A run as a save holds it: the level and the whole state, never a list of inputs.
import * as z from 'zod/mini';
import { checkShape, readJson } from '../core/envelope';
import { packLevel, packedLevelSchema, unpackLevel } from './levels/packedLevel';
import { Run, type RunSetup } from './run';
import type { State } from './sim/state';
import { stateSchema } from './sim/stateSchema';

const savedRunSchema = z.object({ level: packedLevelSchema, state: stateSchema });

export function freezeRun({ setup, state }: Run): string {
  return JSON.stringify({ level: packLevel(setup.source), state });
}

export async function thawRun(
  text: string,
  { mission, difficulty, seed }: Pick<RunSetup, 'mission' | 'difficulty' | 'seed'>,
): Promise<Run> {
  const data = readJson(new TextEncoder().encode(text));
  const { level } = checkShape(savedRunSchema, data);
  // The schema's copy has its fields in another order, and the hash goes by their order.
  const { state } = data as { state: State };
  return new Run({ ...(await unpackLevel(level)), mission, difficulty, seed }, state);
}
