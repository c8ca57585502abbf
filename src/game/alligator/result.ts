import type { Feat } from '../library/formats';
import type { Log } from './log';
import { targetsLeft } from './sim/goals';
import type { Setting, World } from './sim/setting';
import type { Cause, State } from './sim/state';
import type { Voyage, VoyageSetup } from './voyage';

/** A finished voyage, as the store hands it to the debrief. */
export interface VoyageResult extends Omit<Required<VoyageSetup>, 'theatre'> {
  outcome: 'won' | 'lost';
  cause: Cause;
  seconds: number;
  hash: string;
  feats: Feat[];
  tally: State['tally'];
  targetsLeft: number;
  marksMissed: MarkId[];
  log: Log;
}

type MarkId = Setting['marks'][number]['id'];

/** Those that are required, and have not been passed. */
export function marksMissedIn({ setting, state }: World): MarkId[] {
  return setting.marks
    .filter(({ isRequired }, mark) => isRequired && !state.marksReached[mark])
    .map(({ id }) => id);
}

/** Null until it has ended. Call it on the tick that it does, as the world goes on. */
export function resultOf(voyage: Voyage): VoyageResult | null {
  const { ending, tally } = voyage.state;
  const { plan, squadron, difficulty, seed } = voyage.setup;
  return (
    ending && {
      ...voyage.result(),
      ...ending,
      plan,
      squadron,
      difficulty,
      seed,
      feats: [],
      tally: { ...tally },
      targetsLeft: targetsLeft(voyage),
      marksMissed: marksMissedIn(voyage),
      log: voyage.log,
    }
  );
}
