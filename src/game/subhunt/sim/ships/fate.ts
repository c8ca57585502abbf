// How a ship is hurt, goes down, and what it leaves behind.
import { type Point, pointAt, pointOf } from '../../../core/geometry';
import { chance, pick } from '../../../core/random';
import { isNavigable } from '../chart';
import type { ShipState } from '../kinds';
import { type Ship, type Sim, type State, takeId } from '../state';
import { ticksIn } from '../time';
import { VESSELS } from '../vessels';

const EXPLODING_SECONDS = 1.5;
const AGROUND_SECONDS = 4;
const SINKING_SECONDS = { least: 4, perMetre: 0.04 };

const BONUS_CHANCE = 0.7;
const BONUS_OFFSET_METRES = 22;
const BONUSES = ['fuel', 'fuel', 'battery', 'air', 'repair', 'repair', 'mystery'] as const;

export function isAfloat(ship: Ship): boolean {
  return ship.hitPoints > 0;
}

export function enemiesAfloat(state: State): Ship[] {
  return state.ships.filter((ship) => isAfloat(ship) && VESSELS[ship.vessel].isEnemy);
}

export function enterState(state: State, ship: Ship, next: ShipState, seconds = 0): void {
  ship.state = next;
  ship.beganAt = state.tick;
  ship.endsAt = state.tick + ticksIn(seconds);
  ship.veersAt = state.tick;
  ship.goal = null;
}

function doom(state: State, ship: Ship, how: 'exploding' | 'aground'): void {
  ship.hitPoints = 0;
  ship.wantedSpeed = 0;
  ship.wantedHeading = ship.heading;
  ship.seesBoat = false;
  ship.contact = null;
  state.tally.sunk += Number(VESSELS[ship.vessel].isEnemy);
  enterState(state, ship, how, how === 'aground' ? AGROUND_SECONDS : EXPLODING_SECONDS);
}

export function hitShip({ state, events }: Sim, ship: Ship, damage: number, at: Point): void {
  const isFatal = damage >= ship.hitPoints;
  ship.hitPoints -= damage;
  if (isFatal) {
    doom(state, ship, 'exploding');
  }
  events.push({ type: 'vesselHit', id: ship.id, vessel: ship.vessel, at: pointOf(at), isFatal });
  if (isFatal && !VESSELS[ship.vessel].isEnemy) {
    state.tally.civiliansSunk++;
    const mistakesLeft = state.civilianLimit - state.tally.civiliansSunk - 1;
    events.push({ type: 'civilianSunk', vessel: ship.vessel, mistakesLeft });
  }
}

export function takePrey({ state, events }: Sim, prey: Ship, hunter: Ship): void {
  doom(state, prey, 'exploding');
  state.tally.civiliansTaken++;
  const { id, vessel } = prey;
  events.push({ type: 'civilianTaken', id, vessel, by: hunter.vessel, at: pointOf(prey) });
}

export function strand({ state, events }: Sim, ship: Ship): void {
  doom(state, ship, 'aground');
  events.push({ type: 'vesselAground', id: ship.id, vessel: ship.vessel, at: pointOf(ship) });
}

export function sinkWrecks(sim: Sim): void {
  const { state } = sim;
  for (const ship of state.ships) {
    // An aircraft has to fall before it can sink.
    if (isAfloat(ship) || state.tick < ship.endsAt || ship.altitude > 0) {
      continue;
    }
    if (ship.state === 'sinking') {
      enterState(state, ship, 'dead');
      state.ships = state.ships.filter((other) => other.state !== 'dead');
      leaveFlotsam(sim, ship);
    } else {
      const { lengthMetres } = VESSELS[ship.vessel];
      const seconds = SINKING_SECONDS.least + lengthMetres * SINKING_SECONDS.perMetre;
      enterState(state, ship, 'sinking', seconds);
    }
  }
}

/** Every enemy leaves ammunition, so that a few misses do not end a mission. */
function leaveFlotsam({ state, waters, events }: Sim, ship: Ship): void {
  const at = pointOf(ship);
  const leftSupplies = VESSELS[ship.vessel].isEnemy && isNavigable(waters.chart, at);
  events.push({ type: 'vesselSunk', vessel: ship.vessel, at, leftSupplies });
  if (!leftSupplies) {
    return;
  }
  state.powerups.push({ id: takeId(state), ...at, powerup: 'ammo' });
  const beside = pointAt(at, ship.heading, -BONUS_OFFSET_METRES);
  if (chance(state.random, BONUS_CHANCE) && isNavigable(waters.chart, beside)) {
    state.powerups.push({ id: takeId(state), ...beside, powerup: pick(state.random, BONUSES) });
  }
}
