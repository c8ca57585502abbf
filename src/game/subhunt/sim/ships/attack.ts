// An armed ship's fight: charge, broadside, retreat, and depth charge runs once the boat has dived.
import { bearingTo, distanceBetween, pointAt } from '../../../core/geometry';
import { turnBetween } from '../../../core/maths';
import { between, chance } from '../../../core/random';
import { BOAT } from '../boatSpec';
import { tryDepthCharge } from '../depthCharges';
import { OPPOSITION } from '../difficulties';
import { tryTorpedo } from '../enemyTorpedoes';
import { layMine } from '../mines';
import type { AttackPhase, Contact, Ship, Sim, State } from '../state';
import { ticksIn } from '../time';
import { VESSELS } from '../vessels';
import { courseFor } from './duties';
import { moodOf } from './mood';
import { type Course, orbit, turningRadius } from './steering';

const PHASE_SECONDS = { least: 11, most: 20 };
const CIRCLE = { leastMetres: 300, metresPerLength: 1.6, speedShare: 0.75 };
const MINE_GAP_SECONDS = 6;

export function beginPhase(state: State, ship: Ship, phase: AttackPhase): void {
  ship.phase = phase;
  ship.beganAt = state.tick;
  ship.endsAt =
    state.tick + ticksIn(between(state.random, PHASE_SECONDS.least, PHASE_SECONDS.most));
}

function circleMetres(ship: Ship): number {
  return CIRCLE.leastMetres + CIRCLE.metresPerLength * VESSELS[ship.vessel].lengthMetres;
}

/** A charge through another ship's circle would look like a collision. */
function isAnotherCircling(state: State, ship: Ship): boolean {
  return state.ships.some(
    (other) => other !== ship && other.state === 'attacking' && other.phase === 'broadside',
  );
}

function nextPhase(state: State, ship: Ship, contact: Contact): AttackPhase {
  if (contact.depth > BOAT.submergedMetres && VESSELS[ship.vessel].hasDepthCharges) {
    return 'depthCharge';
  }
  const isOver = state.tick >= ship.endsAt;
  switch (ship.phase) {
    case 'charge':
      return distanceBetween(ship, contact) < circleMetres(ship) || isAnotherCircling(state, ship)
        ? 'broadside'
        : 'charge';
    case 'broadside':
      if (!isOver) {
        return 'broadside';
      }
      return chance(state.random, moodOf(ship).nerve) ? 'charge' : 'retreat';
    case 'retreat':
      return isOver ? 'charge' : 'retreat';
    case 'depthCharge':
      return 'charge';
  }
}

export function attack(sim: Sim, ship: Ship, contact: Contact): Course {
  const phase = nextPhase(sim.state, ship, contact);
  if (phase !== ship.phase) {
    beginPhase(sim.state, ship, phase);
  }
  switch (phase) {
    case 'charge':
      tryTorpedo(sim, ship);
      return courseFor(sim, ship, contact, ship.topSpeed);
    case 'broadside':
      return orbit(ship, contact, circleMetres(ship), ship.topSpeed * CIRCLE.speedShare);
    case 'retreat':
      tryMine(sim, ship);
      return { heading: bearingTo(contact, ship), speed: ship.topSpeed };
    case 'depthCharge':
      tryDepthCharge(sim, ship, contact);
      return passOver(sim, ship, contact);
  }
}

/** Runs on past the contact until there is room to turn for another pass. */
export function passOver(sim: Sim, ship: Ship, contact: Contact): Course {
  const isPast = Math.abs(turnBetween(ship.heading, bearingTo(ship, contact))) > 60;
  if (isPast && distanceBetween(ship, contact) < 2.2 * turningRadius(ship)) {
    return { heading: ship.heading, speed: ship.topSpeed };
  }
  return courseFor(sim, ship, contact, ship.topSpeed);
}

function tryMine(sim: Sim, ship: Ship): void {
  const { state } = sim;
  const { hasTorpedoes, lengthMetres } = VESSELS[ship.vessel];
  if (OPPOSITION[state.difficulty].laysMines && hasTorpedoes && state.tick >= ship.dropReadyAt) {
    ship.dropReadyAt = state.tick + ticksIn(MINE_GAP_SECONDS);
    layMine(sim, pointAt(ship, ship.heading, -lengthMetres / 2));
  }
}
