import type { Run } from '../run';
import { OPPOSITION } from '../sim/difficulties';
import { presentOn } from '../sim/level';
import { enemiesAfloat } from '../sim/ships/fate';
import { TICKS_PER_SECOND } from '../sim/time';
import { type VesselClass, VESSELS } from '../sim/vessels';
import { type Conduct, TONS } from './score';

const PAR = { seconds: 60, secondsForEachEnemy: 35 };

function tonsOf(ships: readonly { vessel: VesselClass }[]): number {
  return ships.reduce((sum, { vessel }) => sum + (TONS[vessel] ?? 0), 0);
}

/** The journal notes when the enemy sights the boat and when it loses her, always in turn. */
function secondsSeenIn(run: Run): number {
  const { events } = run.record().journal;
  const losses = events.filter(({ type }) => type === 'unseen');
  const ticks = events
    .filter(({ type }) => type === 'spotted')
    .reduce((sum, { tick }, index) => sum + (losses.at(index)?.tick ?? run.state.tick) - tick, 0);
  return Math.ceil(ticks / TICKS_PER_SECOND);
}

/** Of a run that was recorded from its start. */
export function conductOf(run: Run): Conduct {
  const { state, setup } = run;
  const { difficulty, tally } = state;
  const ships = presentOn(difficulty, setup.level.ships);
  const fleet = ships.filter(({ vessel }) => VESSELS[vessel].isEnemy);
  // Reinforcements bring no points, or it would pay to wait for them. The level's ships have the ids from 1 up.
  const afloat = enemiesAfloat(state).filter(({ id }) => id <= ships.length);
  return {
    isWon: state.ending?.outcome === 'won',
    tons: tonsOf(fleet) - tonsOf(afloat),
    hits: tally.hits,
    misses: tally.misses,
    seconds: Math.floor(state.tick / TICKS_PER_SECOND),
    parSeconds: PAR.seconds + PAR.secondsForEachEnemy * fleet.length,
    secondsSeen: OPPOSITION[difficulty].fightsBack ? secondsSeenIn(run) : null,
    civiliansSunk: tally.civiliansSunk,
  };
}
