import { distanceBetween, type Point, pointOf } from '../../src/game/core/geometry';
import type { LoadedLevel } from '../../src/game/subhunt/levels/loadLevel';
import { Run } from '../../src/game/subhunt/run';
import { NO_COMMANDS } from '../../src/game/subhunt/sim/commands';
import type { Ship } from '../../src/game/subhunt/sim/state';
import { ticksIn } from '../../src/game/subhunt/sim/time';

const WATCH_SECONDS = 1200;

/** A ship that should be sailing is stuck if it stays within this circle for this long. */
const STUCK = { metres: 60, seconds: 90 };

/** Lets the fullest fleet go about its duties for 20 minutes, and describes whatever went wrong. */
export function leaveAlone(loaded: LoadedLevel, seed: number): string[] {
  const run = new Run({ ...loaded, mission: 'alone', difficulty: 'hard', seed });
  const { state } = run;
  // On easy nobody looks for the boat, and nothing ends the watch early.
  Object.assign(state, { difficulty: 'easy', isGod: true });
  const moorings = new Map<Ship, Point & { since: number }>();
  const faults = new Map<Ship, string>();
  while (state.tick < ticksIn(WATCH_SECONDS)) {
    run.advance(NO_COMMANDS);
    for (const ship of state.ships) {
      const mooring = moorings.get(ship);
      const lies = ship.duty === 'parked' || ship.duty === 'rotating';
      // Fright turns a ship round, which is not being stuck.
      if (
        lies ||
        ship.state === 'panicking' ||
        !mooring ||
        distanceBetween(mooring, ship) > STUCK.metres
      ) {
        moorings.set(ship, { ...pointOf(ship), since: state.tick });
      } else if (ship.state === 'aground' || state.tick - mooring.since > ticksIn(STUCK.seconds)) {
        faults.set(
          ship,
          `${ship.vessel} ${ship.state} at ${Math.round(ship.x)} m, ${Math.round(ship.y)} m`,
        );
      }
    }
  }
  return [...faults.values()];
}
