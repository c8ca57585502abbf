// An armed vessel's fight: charge, broadside, retreat and stand down, or depth charge runs once the
// boat has dived.
import { bearingTo, distanceBetween, pointAt } from '../../../core/geometry';
import { turnBetween } from '../../../core/maths';
import { between, chance } from '../../../core/random';
import { BOAT } from '../boatSpec';
import { tryDepthCharge } from '../depthCharges';
import { OPPOSITION } from '../difficulties';
import { tryTorpedo } from '../enemyTorpedoes';
import type { AttackPhase } from '../kinds';
import { layMine } from '../mines';
import type { Contact, Ship, Sim, State } from '../state';
import { ticksIn } from '../time';
import { VESSELS } from '../vessels';
import { enterState } from './fate';
import { moodOf } from './mood';
import { orbit } from './landAvoidance';
import { type Course, courseFor, turningRadius } from './steering';

const PHASE_SECONDS: Record<AttackPhase, { least: number; most: number }> = {
  charge: { least: 0, most: 0 },
  broadside: { least: 11, most: 20 },
  retreat: { least: 9, most: 15 },
  standDown: { least: 4, most: 6 },
  depthCharge: { least: 0, most: 0 },
};
const CIRCLE = { leastMetres: 300, metresPerLength: 1.6, speedShare: 0.75, chargeShare: 0.6 };
/** A ship that has stood down does not look for the boat for this long. */
const RESPITE_SECONDS = 10;
const MINE_GAP_SECONDS = 6;
/** A contact this far off the bow has been passed, and the ship turns back this many turning radii on. */
const PASS = { degrees: 60, radii: 2.2 };

/** Those that could run into each other: aircraft and fixtures keep out of the way. */
function isInTheMelee(ship: Ship): boolean {
  const { kind } = VESSELS[ship.vessel];
  return ship.state === 'attacking' && (kind === 'ship' || kind === 'creature');
}

/**
 * A charge through another ship's circle would look like a collision. So attackers charge together
 * and circle together, and one that would charge joins a circle that has not run its time.
 */
function beginPhase(state: State, ship: Ship, wish: AttackPhase): void {
  const isJoint = isInTheMelee(ship) && (wish === 'charge' || wish === 'broadside');
  const others = isJoint ? state.ships.filter((each) => each !== ship && isInTheMelee(each)) : [];
  const circler = others.find(({ phase, endsAt }) => phase === 'broadside' && endsAt > state.tick);
  const phase = circler ? 'broadside' : wish;
  const { least, most } = PHASE_SECONDS[phase];
  const endsAt = circler?.endsAt ?? state.tick + ticksIn(between(state.random, least, most));
  const opposite = phase === 'charge' ? 'broadside' : 'charge';
  for (const each of [ship, ...others.filter((other) => other.phase === opposite)]) {
    each.phase = phase;
    each.beganAt = state.tick;
    each.endsAt = endsAt;
  }
}

export function openAttack(state: State, ship: Ship): void {
  enterState(state, ship, 'attacking');
  beginPhase(state, ship, 'charge');
}

function circleMetres(ship: Ship): number {
  return CIRCLE.leastMetres + CIRCLE.metresPerLength * VESSELS[ship.vessel].lengthMetres;
}

/** The phase to begin now, or null to carry on. */
function nextPhase(state: State, ship: Ship, contact: Contact): AttackPhase | null {
  const { hasDepthCharges, kind } = VESSELS[ship.vessel];
  if (contact.depth > BOAT.submergedMetres && hasDepthCharges) {
    return ship.phase === 'depthCharge' ? null : 'depthCharge';
  }
  const isOver = state.tick >= ship.endsAt;
  const pressesOn = (): boolean => chance(state.random, moodOf(ship).nerve);
  switch (ship.phase) {
    case 'charge':
      if (distanceBetween(ship, contact) > CIRCLE.chargeShare * circleMetres(ship)) {
        return null;
      }
      return kind === 'aircraft' ? 'retreat' : 'broadside';
    case 'broadside':
      if (!isOver) {
        return null;
      }
      return pressesOn() ? 'charge' : 'retreat';
    case 'retreat':
      if (!isOver) {
        return null;
      }
      // Its nerve has to fail twice before it gives up.
      return pressesOn() || pressesOn() ? 'charge' : 'standDown';
    case 'standDown':
      return null;
    case 'depthCharge':
      return 'charge';
  }
}

export function attack(sim: Sim, ship: Ship, contact: Contact): Course {
  const phase = nextPhase(sim.state, ship, contact);
  if (phase) {
    beginPhase(sim.state, ship, phase);
  }
  switch (ship.phase) {
    case 'charge':
      tryTorpedo(sim, ship);
      return courseFor(sim, ship, contact, ship.topSpeed);
    case 'broadside':
      return closeOrCircle(sim, ship, contact);
    case 'retreat':
      tryMine(sim, ship);
      return { heading: bearingTo(contact, ship), speed: ship.topSpeed };
    case 'standDown':
      return standDown(sim.state, ship);
    case 'depthCharge':
      tryDepthCharge(sim, ship, contact);
      return passOver(sim, ship, contact);
  }
}

/** One that joins the circle from afar has to get there first. */
function closeOrCircle(sim: Sim, ship: Ship, contact: Contact): Course {
  const radiusMetres = circleMetres(ship);
  return distanceBetween(ship, contact) > 2 * radiusMetres
    ? courseFor(sim, ship, contact, ship.topSpeed)
    : orbit(sim, ship, { centre: contact, radiusMetres }, ship.topSpeed * CIRCLE.speedShare);
}

function standDown(state: State, ship: Ship): Course {
  if (state.tick >= ship.endsAt) {
    ship.contact = null;
    ship.seesBoat = false;
    ship.looksAt = state.tick + ticksIn(RESPITE_SECONDS);
    enterState(state, ship, ship.duty);
  }
  return { heading: ship.heading, speed: ship.cruisingSpeed };
}

/** Runs on past the contact until there is room to turn for another pass. */
export function passOver(sim: Sim, ship: Ship, contact: Contact): Course {
  const isPast = Math.abs(turnBetween(ship.heading, bearingTo(ship, contact))) > PASS.degrees;
  if (isPast && distanceBetween(ship, contact) < PASS.radii * turningRadius(ship)) {
    return { heading: ship.heading, speed: ship.topSpeed };
  }
  return courseFor(sim, ship, contact, ship.topSpeed);
}

function tryMine(sim: Sim, ship: Ship): void {
  const { state } = sim;
  const { laysMines, lengthMetres } = VESSELS[ship.vessel];
  if (OPPOSITION[state.difficulty].laysMines && laysMines && state.tick >= ship.dropReadyAt) {
    ship.dropReadyAt = state.tick + ticksIn(MINE_GAP_SECONDS);
    layMine(sim, pointAt(ship, ship.heading, -lengthMetres / 2));
  }
}
