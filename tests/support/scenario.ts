import { Run } from '../../src/game/subhunt/run';
import { NO_COMMANDS, toAxis } from '../../src/game/subhunt/sim/commands';
import { ticksIn } from '../../src/game/subhunt/sim/time';
import { loadText } from './levels';

/** Far off and behind the island, so that a scenario does not end for want of enemies. */
const BYSTANDER = 'ship{ class=speedboat; location=(195,25); state=parked; }';

/** A small mission to script. Unless `boat` says otherwise, the boat lies stopped at (50,80), heading east. */
export async function scenario(
  blocks = '',
  {
    boat = 'location=(50,80); vector=east;',
    difficulty = 'easy' as 'easy' | 'medium' | 'hard',
    seed = 1,
    isAlone = false,
  } = {},
) {
  const loaded = await loadText(
    `map="sea.png"; submarine{ ${boat} } ${blocks} ${isAlone ? '' : BYSTANDER}`,
  );
  const run = new Run({ ...loaded, mission: 'test', difficulty, seed });
  const log = [];
  const tick = ({ rudder = 0, planes = 0, periscope = 0 }, orders = []) =>
    log.push(
      ...run.advance({
        ...NO_COMMANDS,
        rudder: toAxis(rudder),
        planes: toAxis(planes),
        periscope: toAxis(periscope),
        orders,
      }),
    );

  const game = {
    run,
    state: run.state,
    boat: run.state.boat,
    read: () => run.read(),
    events: (type) => log.filter((event) => event.type === type),
    warnings: () => game.events('warning').map(({ warning }) => warning),
    refusals: () => game.events('refused').map(({ reason }) => reason),
    order(...orders) {
      tick({}, orders as []);
      return game;
    },
    /** Lets time pass, with any of `rudder`, `planes` and `periscope` held. */
    wait(seconds, axes = {}) {
      for (let left = ticksIn(seconds); left > 0; left--) {
        tick(axes);
      }
      return game;
    },
    until(isDone, mostSeconds, axes = {}) {
      for (let left = ticksIn(mostSeconds); !isDone(); left--) {
        if (left === 0) {
          throw new Error(`Still waiting after ${mostSeconds} s for ${isDone}`);
        }
        tick(axes);
      }
      return game;
    },
    flank: () => game.order('faster', 'faster', 'faster', 'faster'),
    arm: (weapon) => game.order(weapon).until(() => game.read().launcher.status === 'ready', 5),
    /** Sets the periscope on a true bearing, as a steady hand would. */
    point(bearing) {
      run.state.periscope.angle = (bearing - run.state.boat.heading + 360) % 360;
      return game;
    },
  };
  return game.order('stop');
}

export const SEEDS = Array.from({ length: 30 }, (_, index) => index + 1);
