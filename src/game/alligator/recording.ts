// A voyage as a file: its commands, which play it again, and its log, which outlives the rules.
import * as z from 'zod/mini';
import { DIFFICULTY_IDS } from '../core/difficulty';
import { checkShape, type Format, openAs } from '../core/envelope';
import { InputError } from '../core/inputError';
import { MAX_SEED } from '../core/seed';
import { type Recorded, VOYAGE_FORMAT } from '../replays/replay';
import { Script } from '../replays/script';
import { commandsSchema, logSchema } from './log';
import { type PackedSetup, packSetup, setupSchema, unpackSetup } from './packedSetup';
import { MAX_WAYPOINTS } from './plan/plan';
import type { ReadAsset } from './raids/loadTheatre';
import { type Commands, NO_COMMANDS } from './sim/commands';
import { targetsLeft } from './sim/goals';
import { RULES_VERSION } from './sim/step';
import { MAX_VOYAGE_SECONDS, ticksIn } from './sim/time';
import { type Result, Voyage } from './voyage';

const MAX_VESSELS = 500;

const anyList = z.catch(z.readonly(z.array(z.unknown())), []);
const routes = { attackRoute: anyList, returnRoute: anyList };
const name = z.string().check(z.maxLength(60));

const recordingSchema = z.object({
  format: z.literal(VOYAGE_FORMAT),
  version: z.literal(1),
  rules: z.int(),
  difficulty: z.enum(DIFFICULTY_IDS),
  seed: z.int().check(z.gte(0), z.lte(MAX_SEED)),
  /** Only in outline, as other rules may have set it up otherwise. `setupOf` reads it whole. */
  setup: z.looseObject({
    plan: z.looseObject({ mission: name, ...routes }),
    squadron: z.array(z.looseObject(routes)),
    layout: z.looseObject({ forces: anyList }),
  }),
  ticks: z.int().check(z.gte(0), z.lte(ticksIn(MAX_VOYAGE_SECONDS))),
  log: logSchema,
  tally: z.optional(z.object({ sightings: z.int(), targetsLeft: z.int() })),
  result: z.object({
    outcome: z.enum(['won', 'lost', 'timeout']),
    cause: name,
    seconds: z.number().check(z.gte(0), z.lte(MAX_VOYAGE_SECONDS)),
    hash: name,
  }),
});

export type VoyageRecording = z.infer<typeof recordingSchema>;

const RECORDING: Format<VoyageRecording> = {
  name: VOYAGE_FORMAT,
  version: 1,
  schema: recordingSchema,
};

export function recordVoyage(voyage: Voyage): VoyageRecording {
  const { difficulty, seed } = voyage.setup;
  const result = voyage.result();
  const setup = packSetup(voyage);
  return {
    format: VOYAGE_FORMAT,
    version: 1,
    rules: RULES_VERSION,
    difficulty,
    seed,
    setup: { ...setup, layout: { ...setup.layout } },
    ticks: ticksIn(result.seconds),
    log: voyage.log,
    tally: { sightings: voyage.state.tally.sightings, targetsLeft: targetsLeft(voyage) },
    result,
  };
}

export function describeVoyage(
  recording: VoyageRecording,
  text = JSON.stringify(recording),
): Recorded {
  const { setup, difficulty, seed, result } = recording;
  const { outcome, seconds } = result;
  const { mission } = setup.plan;
  return { game: 'alligator', mission, title: null, difficulty, seed, outcome, seconds, text };
}

export function openVoyageRecording(data: unknown): VoyageRecording {
  const recording = openAs(RECORDING, data);
  const { plan, squadron, layout } = recording.setup;
  for (const { attackRoute, returnRoute } of [plan, ...squadron]) {
    if (attackRoute.length + returnRoute.length > MAX_WAYPOINTS) {
      throw new InputError('tooManyWaypoints', { most: MAX_WAYPOINTS });
    }
  }
  if (layout.forces.length > MAX_VESSELS) {
    throw new InputError('tooManyVessels', { most: MAX_VESSELS });
  }
  return recording;
}

export function setupOf(recording: VoyageRecording): PackedSetup {
  return checkShape(z.object({ setup: setupSchema }), recording).setup;
}

export function scriptOf(recording: VoyageRecording): Script<Commands> {
  if (recording.log.isPatchwork) {
    throw new InputError('noCommands');
  }
  const commands = z.array(z.extend(commandsSchema, { tick: z.int() }));
  const { log } = checkShape(z.object({ log: z.object({ commands }) }), recording);
  return new Script<Commands>(log.commands, NO_COMMANDS, recording.ticks);
}

/** A recording's voyage at its release, and the commands to sail it by. */
export async function rewindVoyage(
  recording: VoyageRecording,
  read?: ReadAsset,
): Promise<{ voyage: Voyage; script: Script<Commands> }> {
  const { difficulty, seed } = recording;
  const script = scriptOf(recording);
  const setup = await unpackSetup(setupOf(recording), read);
  return { voyage: await Voyage.launch({ ...setup, difficulty, seed }), script };
}

/** Plays a recording's commands through today's rules. */
export async function replayVoyage(recording: VoyageRecording, read?: ReadAsset): Promise<Result> {
  const { voyage, script } = await rewindVoyage(recording, read);
  while (script.goesOn(voyage.state)) {
    voyage.advance(script.after(voyage.state.tick));
  }
  voyage.dispose();
  return voyage.result();
}
