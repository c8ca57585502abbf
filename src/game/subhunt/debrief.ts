import type { Feat } from '../library/formats';
import type { MissionResult } from '../store';
import { conductOf } from './patrol/conduct';
import { scoreOf } from './patrol/score';
import type { Run } from './run';
import { OPPOSITION } from './sim/difficulties';
import { civiliansIn } from './sim/level';

function featsOf({ setup, state: { tally, difficulty } }: Run): Feat[] {
  const deeds: Record<Feat, boolean> = {
    // Where nobody keeps a lookout, going unseen is no feat.
    unseen: OPPOSITION[difficulty].fightsBack && tally.timesSpotted === 0,
    noMiss: tally.misses === 0,
    noHarm:
      civiliansIn(setup.level, difficulty) > 0 && tally.civiliansSunk + tally.civiliansTaken === 0,
  };
  return (Object.keys(deeds) as Feat[]).filter((feat) => deeds[feat]);
}

function scoringOf(run: Run): Pick<MissionResult, 'conduct' | 'points'> {
  const conduct = conductOf(run);
  return { conduct, points: scoreOf(conduct).total };
}

/** Null until the run has ended. */
export function debrief(run: Run): MissionResult | null {
  const { ending, tally } = run.state;
  return (
    ending && {
      ...ending,
      seconds: run.result().seconds,
      sunk: tally.sunk,
      enemiesLeft: run.read().enemiesLeft,
      shotsFired: tally.shotsFired,
      hits: tally.hits,
      feats: ending.outcome === 'won' ? featsOf(run) : [],
      // A recording that is only watched keeps no journal, and has no score.
      ...(run.setup.mission === 'patrol' && run.recorder && scoringOf(run)),
    }
  );
}
