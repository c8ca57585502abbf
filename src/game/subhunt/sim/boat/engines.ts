import { METRES_PER_SECOND_PER_KNOT } from '../../../core/geometry';
import { approach, clamp, lerp } from '../../../core/maths';
import { BOAT, THROTTLE, THROTTLE_STOP } from '../boatSpec';
import type { Refusal } from '../events';
import { refuse } from '../notices';
import type { Boat, Sim, State } from '../state';
import { TICK_SECONDS } from '../time';
import { isAtPeriscopeDepth, isDamaged } from './condition';
import { changeResource } from './resources';

/** With the throttle at stop, each drive still uses this share of what it does at flank. */
const DIESEL_IDLE_SHARE = 0.3;
const MOTOR_IDLE_SHARE = 0.05;

/** This many seconds of propeller damage halve the speed. */
const PROPELLER_HALVING_SECONDS = 30;

/** An EMF burst leaves a quarter of the speed. */
const STALL_DRAG = 3;

export function setThrottle(sim: Sim, wanted: number): void {
  const { boat } = sim.state;
  boat.throttle = clamp(wanted, 0, THROTTLE.length - 1);
  sim.events.push({ type: 'throttle', notch: boat.throttle });
  if (boat.throttle !== THROTTLE_STOP && !hasDrive(boat)) {
    refuse(sim, 'noBattery');
  }
}

export function dieselObstacle(state: State): Refusal | null {
  // A boat on her way down cannot be stopped before the intake is under.
  if (!isAtPeriscopeDepth(state.boat) || state.boat.planes > 0) {
    return 'dieselSubmerged';
  }
  if (isDamaged(state, 'diesel')) {
    return 'dieselDamaged';
  }
  return state.boat.fuel > 0 ? null : 'noFuel';
}

export function setDiesel({ state, events }: Sim, running: boolean): void {
  state.boat.resumesDiesel = false;
  if (state.boat.isDieselRunning !== running) {
    state.boat.isDieselRunning = running;
    events.push({ type: 'diesel', running });
  }
}

export function toggleDiesel(sim: Sim): void {
  const { boat } = sim.state;
  const obstacle = boat.isDieselRunning ? null : dieselObstacle(sim.state);
  if (obstacle) {
    refuse(sim, obstacle);
    return;
  }
  setDiesel(sim, !boat.isDieselRunning);
  if (boat.isDieselRunning && boat.depthOrder === 'deep') {
    boat.depthOrder = 'periscope';
  }
}

function canSupercharge(boat: Boat): boolean {
  return boat.fuel > 0 && boat.battery > 0;
}

export function toggleSupercharger(sim: Sim): void {
  const { boat } = sim.state;
  if (!boat.isSupercharged && !canSupercharge(boat)) {
    refuse(sim, 'superchargerNeedsBoth');
    return;
  }
  boat.isSupercharged = !boat.isSupercharged;
  sim.events.push({ type: 'supercharger', running: boat.isSupercharged });
}

function hasDrive(boat: Boat): boolean {
  return boat.isDieselRunning || boat.battery > 0;
}

export function isCharging(boat: Boat): boolean {
  return boat.isDieselRunning && !boat.isSupercharged && boat.battery < 100;
}

export function runEngines(sim: Sim): void {
  const { boat } = sim.state;
  consume(sim);
  if (boat.fuel === 0 && boat.isDieselRunning) {
    setDiesel(sim, false);
  }
  if (boat.isSupercharged && !canSupercharge(boat)) {
    toggleSupercharger(sim);
  }
  const acceleration = BOAT.knotsPerSecond * METRES_PER_SECOND_PER_KNOT;
  boat.speed = approach(boat.speed, orderedSpeed(sim.state), acceleration * TICK_SECONDS);
}

function consume(sim: Sim): void {
  const { boat } = sim.state;
  const effort = Math.abs(THROTTLE[boat.throttle].share);
  let fuelRate = 0;
  let batteryRate = 0;
  if (boat.isDieselRunning) {
    fuelRate -= BOAT.fuelPerSecond * lerp(DIESEL_IDLE_SHARE, 1, effort);
  } else {
    batteryRate -= BOAT.motorDrainPerSecond * lerp(MOTOR_IDLE_SHARE, 1, effort * effort);
  }
  if (isCharging(boat)) {
    batteryRate += BOAT.chargePerSecond;
  }
  if (boat.isSupercharged) {
    fuelRate -= BOAT.superchargerFuelPerSecond * effort;
    batteryRate -= BOAT.superchargerDrainPerSecond * effort;
  }
  changeResource(sim, 'fuel', fuelRate * TICK_SECONDS);
  changeResource(sim, 'battery', batteryRate * TICK_SECONDS);
}

export function orderedSpeed({ boat, damage, tick }: State): number {
  if (!hasDrive(boat)) {
    return 0;
  }
  const topKnots = boat.isDieselRunning ? BOAT.dieselKnots : BOAT.electricKnots;
  const boost = boat.isSupercharged ? BOAT.superchargerGain : 1;
  const stall = tick < boat.stalledUntil ? STALL_DRAG : 0;
  const drag = 1 + stall + damage.secondsToRepair.propeller / PROPELLER_HALVING_SECONDS;
  return (topKnots * boost * THROTTLE[boat.throttle].share * METRES_PER_SECOND_PER_KNOT) / drag;
}
