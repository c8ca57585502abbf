// Hunters that go after civilians and animals, and so give themselves away.
import { distanceBetween, nearestTo, pointOf } from '../../../core/geometry';
import { chance } from '../../../core/random';
import { isLineClear } from '../chart';
import { OPPOSITION } from '../difficulties';
import type { Ship, Sim, State } from '../state';
import { TICKS_PER_SECOND, ticksIn } from '../time';
import { VESSELS } from '../vessels';
import { enterState, isAfloat, takePrey } from './fate';
import { orbit } from './landAvoidance';
import { type Course, courseFor, THINKING_TICKS } from './steering';

/** Measured from the ends of both hulls. */
const RING_METRES = 50;
const REACH_METRES = 170;

const DISTRESS = { showsSeconds: 12, repeatSeconds: 50 };
const PANIC = { chancePerThought: 0.015, seconds: 5 };
/** A hunter lies still over its catch: the time to strike. */
const HAULING_SECONDS = 40;

export function preyOf(state: State, hunter: Ship): Ship | null {
  const { hunts } = VESSELS[hunter.vessel];
  const game = state.ships.filter((ship) => isAfloat(ship) && hunts?.prey.includes(ship.vessel));
  return nearestTo(hunter, game);
}

export function isInDistress({ tick }: State, ship: Ship): boolean {
  return tick - ship.harassedAt < ticksIn(DISTRESS.showsSeconds);
}

/** Of all those in distress, the nearest is the one heard. */
export function callForHelp({ state, events }: Sim): void {
  const isDue =
    state.tick % TICKS_PER_SECOND === 0 &&
    state.tick - state.distressAt >= ticksIn(DISTRESS.repeatSeconds);
  if (!isDue) {
    return;
  }
  const callers = state.ships.filter((ship) => isAfloat(ship) && isInDistress(state, ship));
  const caller = nearestTo(state.boat, callers);
  if (caller) {
    state.distressAt = state.tick;
    events.push({ type: 'distress', vessel: caller.vessel, at: pointOf(caller) });
  }
}

export function hunt(sim: Sim, hunter: Ship, prey: Ship, speed: number): Course {
  const hulls = (VESSELS[hunter.vessel].lengthMetres + VESSELS[prey.vessel].lengthMetres) / 2;
  if (
    distanceBetween(hunter, prey) > hulls + REACH_METRES ||
    !isLineClear(sim.waters.chart, hunter, prey)
  ) {
    return courseFor(sim, hunter, prey, speed);
  }
  frighten(sim.state, prey);
  wearDown(sim, hunter, prey);
  return orbit(sim, hunter, { centre: prey, radiusMetres: hulls + RING_METRES }, speed);
}

function frighten(state: State, prey: Ship): void {
  prey.harassedAt = state.tick;
  if (prey.duty !== 'parked' && chance(state.random, PANIC.chancePerThought)) {
    enterState(state, prey, 'panicking', PANIC.seconds);
  }
}

function wearDown(sim: Sim, hunter: Ship, prey: Ship): void {
  const killSeconds = VESSELS[hunter.vessel].hunts?.killSeconds;
  if (!killSeconds || !OPPOSITION[sim.state.difficulty].fightsBack) {
    return;
  }
  hunter.huntedSeconds += THINKING_TICKS / TICKS_PER_SECOND;
  if (hunter.huntedSeconds >= killSeconds) {
    hunter.huntedSeconds = 0;
    takePrey(sim, prey, hunter);
    enterState(sim.state, hunter, 'waiting', HAULING_SECONDS);
  }
}
