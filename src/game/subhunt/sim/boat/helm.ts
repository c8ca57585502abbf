import { METRES_PER_SECOND_PER_KNOT, type Point, pointAt } from '../../../core/geometry';
import { approach, lerp, wrapDegrees } from '../../../core/maths';
import { BOAT, THROTTLE_STOP } from '../boatSpec';
import { type Chart, isLand, isLineClear, isOnChart } from '../chart';
import { warn } from '../notices';
import type { Boat, Sim } from '../state';
import { TICK_SECONDS } from '../time';
import { hurtHull, registerBump } from './damage';
import { orderedSpeed, setThrottle } from './engines';

const FULL_STEERAGE_SPEED = 20 * METRES_PER_SECOND_PER_KNOT;
const LAND_WARNING_SECONDS = 11;
const LAND_WARNING_LEAST_METRES = 50;
const GROUNDING_SECONDS_PER_SPEED = 1.6;
const EVASION_MEMORY_SECONDS = 5;

/** `wheel` runs from -1, hard left, to 1. */
export function steer({ state }: Sim, wheel: number): void {
  const { boat } = state;
  // The rudder comes back much faster than it goes over: a tap is fine, and letting go stops the turn.
  const isReturning = (wheel - boat.rudder) * boat.rudder < 0;
  const travel = isReturning ? BOAT.rudderReturnPerSecond : BOAT.rudderTravelPerSecond;
  boat.rudder = approach(boat.rudder, wheel, travel * TICK_SECONDS);

  const steerage = Math.min(1, Math.abs(boat.speed) / FULL_STEERAGE_SPEED);
  const turnRate = lerp(
    BOAT.turnDegreesPerSecondAtRest,
    BOAT.turnDegreesPerSecondAtSpeed,
    steerage,
  );
  boat.heading = wrapDegrees(boat.heading + boat.rudder * turnRate * TICK_SECONDS);

  const isChangingSpeed = boat.speed !== orderedSpeed(state);
  const effort = Math.abs(boat.rudder) * steerage + (isChangingSpeed ? 0.5 : 0);
  boat.evasion = lerp(boat.evasion, effort, TICK_SECONDS / EVASION_MEMORY_SECONDS);
}

/** A point on the boat's track, which lies astern while she backs. */
export function alongTrack(boat: Boat, metres: number): Point {
  return pointAt(boat, boat.heading, boat.speed < 0 ? -metres : metres);
}

export function isLandAhead(chart: Chart, boat: Boat): boolean {
  const reach = LAND_WARNING_LEAST_METRES + Math.abs(boat.speed) * LAND_WARNING_SECONDS;
  return boat.speed !== 0 && !isLineClear(chart, boat, alongTrack(boat, reach));
}

export function makeWay(sim: Sim): void {
  const { chart } = sim.waters;
  const { boat } = sim.state;
  if (boat.speed === 0) {
    return;
  }
  const metres = Math.abs(boat.speed) * TICK_SECONDS;
  const next = alongTrack(boat, metres);
  const stem = alongTrack(boat, metres + BOAT.radiusMetres);
  if (!isOnChart(chart, stem)) {
    boat.speed = 0;
    warn(sim, 'edgeOfChart');
  } else if (isLand(chart, stem) || isLand(chart, next)) {
    runAground(sim);
  } else {
    boat.x = next.x;
    boat.y = next.y;
    if (isLandAhead(chart, boat)) {
      warn(sim, 'landAhead');
    }
  }
}

function runAground(sim: Sim): void {
  const { boat } = sim.state;
  if (registerBump(sim.state)) {
    hurtHull(sim, 'land', Math.abs(boat.speed) * GROUNDING_SECONDS_PER_SPEED);
  }
  boat.speed = 0;
  if (boat.throttle !== THROTTLE_STOP) {
    setThrottle(sim, THROTTLE_STOP);
  }
}
