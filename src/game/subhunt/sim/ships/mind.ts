import { bearingTo, distanceBetween } from '../../../core/geometry';
import { between, chance } from '../../../core/random';
import { BOAT } from '../boatSpec';
import { warn } from '../notices';
import type { Contact, Ship, Sim, State } from '../state';
import { VESSELS } from '../vessels';
import { attack, beginPhase, passOver } from './attack';
import { followDuty } from './duties';
import { enterState, isAfloat } from './fate';
import { moodOf } from './mood';
import { type Course, setCourse } from './steering';

/** Ships take turns to think, each on one tick in this many. */
const THINKING_TICKS = 15;

const FLIGHT_SECONDS = { least: 10, most: 18 };
const RAMMING = { seconds: 45, warningMetres: 260 };

export function think(sim: Sim): void {
  const { state } = sim;
  for (const ship of state.ships) {
    if ((state.tick + ship.id) % THINKING_TICKS === 0 && isAfloat(ship)) {
      setCourse(sim.waters.chart, ship, decide(sim, ship));
    }
  }
}

function isRoused(ship: Ship): boolean {
  return ship.state === 'attacking' || ship.state === 'avoiding' || ship.state === 'ramming';
}

function decide(sim: Sim, ship: Ship): Course {
  const { state } = sim;
  const { contact } = ship;
  if (!contact) {
    if (isRoused(ship)) {
      enterState(state, ship, ship.duty);
    }
    return followDuty(sim, ship);
  }
  if (!isRoused(ship) || (ship.state !== 'attacking' && state.tick >= ship.endsAt)) {
    react(state, ship, contact);
  }
  if (ship.state === 'attacking') {
    return attack(sim, ship, contact);
  }
  if (ship.state === 'ramming') {
    return ram(sim, ship, contact);
  }
  return { heading: bearingTo(contact, ship), speed: ship.topSpeed };
}

/** An armed ship attacks. An unarmed one rams if it has the nerve, and otherwise runs. */
function react(state: State, ship: Ship, contact: Contact): void {
  const { guns, hasTorpedoes } = VESSELS[ship.vessel];
  if (guns.length > 0 || hasTorpedoes) {
    enterState(state, ship, 'attacking');
    beginPhase(state, ship, 'charge');
  } else if (contact.depth <= BOAT.submergedMetres && chance(state.random, moodOf(ship).nerve)) {
    enterState(state, ship, 'ramming', RAMMING.seconds);
  } else {
    flee(state, ship);
  }
}

export function flee(state: State, ship: Ship): void {
  enterState(
    state,
    ship,
    'avoiding',
    between(state.random, FLIGHT_SECONDS.least, FLIGHT_SECONDS.most),
  );
}

function ram(sim: Sim, ship: Ship, contact: Contact): Course {
  const { boat } = sim.state;
  // This close, the helmsman steers by the periscope itself, not by the lookout's last report.
  if (
    ship.seesBoat &&
    distanceBetween(ship, boat) < RAMMING.warningMetres &&
    boat.depth <= BOAT.submergedMetres
  ) {
    warn(sim, 'ramming');
    return passOver(sim, ship, { ...contact, x: boat.x, y: boat.y });
  }
  return passOver(sim, ship, contact);
}
