// Which of its states a vessel is in, and so which course it wishes for.
import { bearingTo, distanceBetween } from '../../../core/geometry';
import { between, chance, pick } from '../../../core/random';
import { isAtPeriscopeDepth } from '../boat/condition';
import { BOAT } from '../boatSpec';
import type { ShipState } from '../kinds';
import { warn } from '../notices';
import type { Contact, Ship, Sim, State } from '../state';
import { VESSELS } from '../vessels';
import { attack, openAttack, passOver } from './attack';
import { followDuty } from './duties';
import { enterState, isAfloat } from './fate';
import { avoidLand } from './landAvoidance';
import { moodOf } from './mood';
import { type Course, THINKING_TICKS } from './steering';

const FLIGHT_SECONDS = { least: 10, most: 18 };
const PANIC_SECONDS = 8;
const RAMMING = { seconds: 45, warningMetres: 260 };

/** How a ship casts about for a boat that it has lost, before it goes back to its duty. */
const SEARCH = { states: ['dithering', 'rotating'], seconds: 8 } as const;

const ROUSED: readonly ShipState[] = ['attacking', 'avoiding', 'ramming', 'panicking'];

export function think(sim: Sim): void {
  const { state } = sim;
  for (const ship of state.ships) {
    if ((state.tick + ship.id) % THINKING_TICKS !== 0 || !isAfloat(ship)) {
      continue;
    }
    if (VESSELS[ship.vessel].kind === 'fixture') {
      standGuard(state, ship);
    } else {
      const course = avoidLand(sim, ship, decide(sim, ship));
      ship.wantedHeading = course.heading;
      ship.wantedSpeed = course.speed;
    }
  }
}

function standGuard(state: State, fixture: Ship): void {
  const next = fixture.contact ? 'attacking' : 'parked';
  if (fixture.state !== next) {
    enterState(state, fixture, next);
    fixture.phase = 'broadside';
  }
}

function decide(sim: Sim, ship: Ship): Course {
  const { state } = sim;
  const { contact } = ship;
  const isOver = state.tick >= ship.endsAt;
  if (!contact) {
    if (ROUSED.includes(ship.state) && ship.state !== 'panicking') {
      enterState(state, ship, pick(state.random, SEARCH.states), SEARCH.seconds);
    } else if (ship.state !== ship.duty && isOver) {
      enterState(state, ship, ship.duty);
    }
    return followDuty(sim, ship);
  }
  if (!ROUSED.includes(ship.state) || (ship.state !== 'attacking' && isOver)) {
    react(state, ship, contact);
  } else if (ship.state === 'attacking' && chance(state.random, moodOf(ship).panicPerThought)) {
    enterState(state, ship, 'panicking', PANIC_SECONDS);
  }
  switch (ship.state) {
    case 'attacking':
      return attack(sim, ship, contact);
    case 'ramming':
      return ram(sim, ship, contact);
    case 'avoiding':
      return { heading: bearingTo(contact, ship), speed: ship.topSpeed };
    default:
      return followDuty(sim, ship);
  }
}

/** An armed vessel attacks. An unarmed one rams if it has the nerve, and otherwise runs. */
function react(state: State, ship: Ship, contact: Contact): void {
  const { guns, hasTorpedoes, hasEmf, throws } = VESSELS[ship.vessel];
  if (guns.length > 0 || hasTorpedoes || hasEmf || throws) {
    openAttack(state, ship);
  } else if (contact.depth <= BOAT.submergedMetres && chance(state.random, moodOf(ship).nerve)) {
    enterState(state, ship, 'ramming', RAMMING.seconds);
  } else {
    flee(state, ship);
  }
}

export function flee(state: State, ship: Ship): void {
  const seconds = between(state.random, FLIGHT_SECONDS.least, FLIGHT_SECONDS.most);
  enterState(state, ship, 'avoiding', seconds);
}

function ram(sim: Sim, ship: Ship, contact: Contact): Course {
  const { boat } = sim.state;
  // This close, the helmsman steers by the periscope itself, not by the lookout's last report.
  if (
    ship.seesBoat &&
    distanceBetween(ship, boat) < RAMMING.warningMetres &&
    isAtPeriscopeDepth(boat)
  ) {
    warn(sim, 'ramming');
    return passOver(sim, ship, { ...contact, x: boat.x, y: boat.y });
  }
  return passOver(sim, ship, contact);
}
