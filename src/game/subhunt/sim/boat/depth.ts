import { approach, clamp } from '../../../core/maths';
import { BOAT, THROTTLE_STOP } from '../boatSpec';
import { elevationAt } from '../chart';
import { refuse, warn } from '../notices';
import type { Sim } from '../state';
import { TICK_SECONDS, TICKS_PER_SECOND } from '../time';
import { crushDepth, isAtPeriscopeDepth } from './condition';
import { breakSystem, hurtHull, registerBump } from './damage';
import { dieselObstacle, setDiesel } from './engines';
import { alongTrack } from './helm';

const KEEL_METRES = 2;
const SAFE_CLEARANCE_METRES = 9;
const FLOOR_LOOKAHEAD_SECONDS = [0, 1, 2, 3, 4, 5, 6];
const FLOOR_STRIKE_SECONDS = { hull: 10, propeller: 20 };

/** Within this distance of the ordered depth, the planes ease off. */
const LEVELLING_METRES = 4;

/** The chief holds the boat up this long while he warns that the diesel is running. */
const DIESEL_GRACE_SECONDS = 2;
const FLOODED_DIESEL_SECONDS = 35;

const FOUNDERING = { metresPerSecond: 3, speedKeptPerTick: 0.95 };

const SAFE_CRUSH_SHARE = 0.8;
const CRUSH_SECONDS_PER_SECOND = 22;

function safeDepth({ state, waters }: Sim): number {
  const { boat } = state;
  const floors = FLOOR_LOOKAHEAD_SECONDS.map(
    (seconds) => -elevationAt(waters.chart, alongTrack(boat, Math.abs(boat.speed) * seconds)),
  );
  const aboveFloor = Math.min(...floors) - SAFE_CLEARANCE_METRES;
  const depth = Math.min(BOAT.orderedDiveMetres, aboveFloor, crushDepth(state) * SAFE_CRUSH_SHARE);
  return Math.max(BOAT.periscopeMetres, depth);
}

/** The one-key dive is the safe one: it stops the diesel, and keeps off the floor and the crush depth. */
export function orderDive(sim: Sim): void {
  const { boat } = sim.state;
  const metres = safeDepth(sim);
  if (metres <= BOAT.submergedMetres) {
    refuse(sim, 'tooShallow');
    return;
  }
  if (boat.battery === 0) {
    refuse(sim, 'noBattery');
    return;
  }
  if (boat.isDieselRunning) {
    setDiesel(sim, false);
    boat.resumesDiesel = true;
  }
  boat.depthOrder = 'deep';
  sim.events.push({ type: 'diveOrdered', metres: Math.round(metres) });
}

export function orderPeriscopeDepth({ state }: Sim): void {
  state.boat.depthOrder = 'periscope';
}

/** `stick` runs from -1, rise, to 1, dive. */
export function changeDepth(sim: Sim, stick: number): void {
  const { boat } = sim.state;
  const wasUp = isAtPeriscopeDepth(boat);
  boat.planes = approach(
    boat.planes,
    wantedPlanes(sim, stick),
    BOAT.planesTravelPerSecond * TICK_SECONDS,
  );
  const descent = boat.planes * BOAT.diveMetresPerSecond * TICK_SECONDS;
  boat.depth = Math.max(BOAT.periscopeMetres, boat.depth + descent);
  meetFloor(sim);
  if (wasUp !== isAtPeriscopeDepth(boat)) {
    crossPeriscopeDepth(sim);
  }
  if (boat.depthOrder === 'periscope' && boat.depth === BOAT.periscopeMetres) {
    boat.depthOrder = null;
  }
  if (boat.resumesDiesel && boat.depthOrder === null && boat.depth === BOAT.periscopeMetres) {
    setDiesel(sim, dieselObstacle(sim.state) === null);
  }
  bearPressure(sim);
}

function wantedPlanes(sim: Sim, stick: number): number {
  const { boat } = sim.state;
  if (stick !== 0) {
    boat.depthOrder = null;
  }
  if (boat.battery === 0 && !isAtPeriscopeDepth(boat)) {
    warn(sim, 'emergencyAscent');
    boat.depthOrder = 'periscope';
  }
  const isDivingOnDiesel = stick > 0 && boat.isDieselRunning;
  boat.dieselDiveSeconds = isDivingOnDiesel ? boat.dieselDiveSeconds + TICK_SECONDS : 0;
  if (isDivingOnDiesel && boat.dieselDiveSeconds < DIESEL_GRACE_SECONDS) {
    warn(sim, 'divingOnDiesel');
    return 0;
  }
  if (boat.depthOrder === 'deep') {
    return clamp((safeDepth(sim) - boat.depth) / LEVELLING_METRES, -1, 1);
  }
  return boat.depthOrder === 'periscope' ? -1 : stick;
}

function meetFloor(sim: Sim): void {
  const { boat } = sim.state;
  const deepest = -elevationAt(sim.waters.chart, boat) - KEEL_METRES;
  if (boat.depth > deepest) {
    boat.depth = deepest;
    boat.planes = Math.min(0, boat.planes);
    if (registerBump(sim.state)) {
      hurtHull(sim, 'seaFloor', FLOOR_STRIKE_SECONDS.hull);
      breakSystem(sim, 'propeller', FLOOR_STRIKE_SECONDS.propeller, 'seaFloor');
    }
  } else if (
    boat.depthOrder === null &&
    boat.planes > 0 &&
    deepest - boat.depth < 2 * SAFE_CLEARANCE_METRES
  ) {
    warn(sim, 'floorNear');
  }
}

function crossPeriscopeDepth(sim: Sim): void {
  const { boat } = sim.state;
  sim.events.push({ type: isAtPeriscopeDepth(boat) ? 'atPeriscopeDepth' : 'submerged' });
  if (boat.isDieselRunning) {
    setDiesel(sim, false);
    breakSystem(sim, 'diesel', FLOODED_DIESEL_SECONDS, 'flooding');
  }
}

function bearPressure(sim: Sim): void {
  const { state } = sim;
  const strain = state.boat.depth / crushDepth(state);
  if (strain > BOAT.crushWarningShare) {
    warn(sim, 'crushDepth');
  }
  if (strain > 1 && state.tick % TICKS_PER_SECOND === 0) {
    hurtHull(sim, 'pressure', CRUSH_SECONDS_PER_SECOND);
  }
}

/** With her hull broken she loses way and goes down, and everything aboard stops. */
export function founder({ state, waters }: Sim): void {
  const { boat, launcher } = state;
  boat.isDieselRunning = false;
  boat.isSupercharged = false;
  boat.throttle = THROTTLE_STOP;
  boat.sonar = 'off';
  boat.planes = 1;
  boat.speed *= FOUNDERING.speedKeptPerTick;
  boat.depth = approach(
    boat.depth,
    -elevationAt(waters.chart, boat),
    FOUNDERING.metresPerSecond * TICK_SECONDS,
  );
  launcher.tube = null;
  launcher.isWatching = false;
}
