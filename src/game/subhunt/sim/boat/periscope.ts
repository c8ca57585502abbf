import { bearingTo, distanceBetween, type Point, seenFrom } from '../../../core/geometry';
import { approach, turnBetween, turnTowards, wrapDegrees } from '../../../core/maths';
import { isLineClear } from '../chart';
import { isAirborne, isDived } from '../ships/altitude';
import { enemiesAfloat } from '../ships/fate';
import type { Periscope, Ship, Sim, State } from '../state';
import { TICK_SECONDS } from '../time';
import { VESSELS } from '../vessels';
import { nextWeapon } from '../weapons';
import { canSeeOut, lineOfSight } from './condition';

export const PERISCOPE = {
  turnDegreesPerSecond: 70,
  /** It gathers speed, so that a tap is fine and a long press is quick. */
  degreesPerSecondPerSecond: 75,
  spinDegreesPerSecond: 120,
  lockSeconds: 0.7,
  lockMetres: 1500,
  lockDegrees: 3,
} as const;

/** `handle` runs from -1, left, to 1. */
export function turnPeriscope({ state }: Sim, handle: number): void {
  const { periscope } = state;
  if (handle !== 0) {
    periscope.spinTo = null;
  }
  if (periscope.spinTo !== null) {
    spin(periscope, periscope.spinTo);
    return;
  }
  const wanted = handle * PERISCOPE.turnDegreesPerSecond;
  const carried = wanted * periscope.degreesPerSecond > 0 ? periscope.degreesPerSecond : 0;
  periscope.degreesPerSecond =
    Math.abs(carried) > Math.abs(wanted)
      ? wanted
      : approach(carried, wanted, PERISCOPE.degreesPerSecondPerSecond * TICK_SECONDS);
  periscope.angle = wrapDegrees(periscope.angle + periscope.degreesPerSecond * TICK_SECONDS);
}

/** Sends the periscope to an angle off the bow, or with null stops it where it is. */
export function spinPeriscope({ state }: Sim, angle: number | null): void {
  state.periscope.spinTo = angle;
}

function spin(periscope: Periscope, goal: number): void {
  const most = PERISCOPE.spinDegreesPerSecond * TICK_SECONDS;
  const hasArrived = Math.abs(turnBetween(periscope.angle, goal)) <= most;
  periscope.angle = hasArrived ? goal : turnTowards(periscope.angle, goal, most);
  periscope.spinTo = hasArrived ? null : goal;
  periscope.degreesPerSecond = 0;
}

export function degreesOffSight(state: State, point: Point): number {
  return Math.abs(turnBetween(lineOfSight(state), bearingTo(state.boat, point)));
}

function isUnderCrosshairs({ state, waters }: Sim, ship: Ship): boolean {
  const { ahead, right } = seenFrom(
    { x: state.boat.x, y: state.boat.y, heading: lineOfSight(state) },
    ship,
  );
  const isOnHull = ahead > 0 && Math.abs(right) < VESSELS[ship.vessel].lengthMetres / 2;
  return (
    distanceBetween(state.boat, ship) <= Math.min(PERISCOPE.lockMetres, state.sightMetres) &&
    (isOnHull || degreesOffSight(state, ship) <= PERISCOPE.lockDegrees) &&
    isLineClear(waters.chart, state.boat, ship)
  );
}

/** With the homing rack selected, an enemy ship held under the crosshairs becomes its target. */
export function trackLock(sim: Sim): void {
  const { state } = sim;
  const { periscope, launcher } = state;
  const isSeeking = nextWeapon(launcher) === 'homing' && canSeeOut(state);
  const candidates = isSeeking
    ? enemiesAfloat(state).filter(
        (ship) => !isAirborne(ship) && !isDived(ship) && isUnderCrosshairs(sim, ship),
      )
    : [];
  const target = candidates.find((ship) => ship.id === periscope.lock?.id) ?? candidates.at(0);
  if (!target) {
    periscope.lock = null;
    return;
  }
  const heldSeconds = periscope.lock?.id === target.id ? periscope.lock.seconds : 0;
  const seconds = Math.min(PERISCOPE.lockSeconds, heldSeconds + TICK_SECONDS);
  periscope.lock = { id: target.id, seconds };
  if (seconds === PERISCOPE.lockSeconds && heldSeconds < seconds) {
    sim.events.push({ type: 'locked', vessel: target.vessel });
  }
}

export function lockedId({ periscope }: State): number | null {
  return periscope.lock?.seconds === PERISCOPE.lockSeconds ? periscope.lock.id : null;
}
