// A voyage as a save holds it: the whole state at its last checkpoint, and the commands of the seconds since.
import * as z from 'zod/mini';
import { checkShape, readJson } from '../core/envelope';
import { InputError } from '../core/inputError';
import { commandsSchema, logSchema } from './log';
import { packSetup, setupSchema, unpackSetup } from './packedSetup';
import type { ReadAsset } from './raids/loadTheatre';
import { REBUILD_TICKS } from './sim/physics/engine';
import { type State, stateSchema } from './sim/state';
import { RULES_VERSION } from './sim/step';
import { Voyage, type VoyageSetup } from './voyage';

const savedVoyageSchema = z.object({
  rules: z.optional(z.int()),
  setup: setupSchema,
  state: stateSchema,
  since: z.array(commandsSchema).check(z.maxLength(REBUILD_TICKS)),
  log: logSchema,
});

export function freezeVoyage(voyage: Voyage): string {
  const { checkpoint, log } = voyage;
  return JSON.stringify({ rules: RULES_VERSION, setup: packSetup(voyage), ...checkpoint, log });
}

function checkFits(
  state: State,
  { theatre, squadron = [] }: Pick<VoyageSetup, 'theatre' | 'squadron'>,
): void {
  const counts = [
    [state.boats, 1 + squadron.length],
    [state.units, theatre.forces.length],
    [state.obstructions, theatre.obstructions.length],
    [state.minesLive, theatre.mines.length],
    [state.marksReached, theatre.marks.length],
  ] as const;
  const pointers = [
    ...state.units.map(({ lastSeen }) => lastSeen && state.boats[lastSeen.boat]),
    ...state.boats
      .flatMap(({ charges }) => charges)
      .map(({ fixedTo }) => fixedTo && state.units[fixedTo.force]),
  ];
  const pointsNowhere = pointers.some((found: unknown) => found === undefined);
  if (pointsNowhere || counts.some(([list, count]) => list.length !== count)) {
    throw new InputError('damaged', { field: 'state' });
  }
}

export async function thawVoyage(
  text: string,
  { difficulty, seed }: Pick<VoyageSetup, 'difficulty' | 'seed'>,
  read?: ReadAsset,
): Promise<Voyage> {
  const data = readJson(new TextEncoder().encode(text));
  const { rules, setup, since, log } = checkShape(savedVoyageSchema, data);
  if (rules !== RULES_VERSION) {
    log.isPatchwork = true;
  }
  // The schema's copy has its fields in another order, and the hash goes by their order.
  const { state } = data as { state: State };
  const unpacked = await unpackSetup(setup, read);
  checkFits(state, unpacked);
  return Voyage.launch({ ...unpacked, difficulty, seed }, { state, since, log });
}
