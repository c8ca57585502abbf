// The diver: through the lock, along the bottom on his hose, and back.
import { bearingTo, distanceBetween, type Point, pointAt } from '../../core/geometry';
import { clamp, wrapDegrees } from '../../core/maths';
import { depthAt, elevationAt } from '../chart/depth';
import { DIVER } from '../model/attack';
import { AXIS_STEPS, type Commands } from './commands';
import type { BoatNews } from './events';
import { HALF_AXIS_METRES, HULL_RADIUS } from './hull';
import type { Aboard, Watch } from './setting';
import type { Boat, Diver, Vector } from './state';
import { targetInView, nearestOnAxis } from './targets';
import { TICK_SECONDS } from './time';

export const DIVER_BODY = { height: 1.8, radius: 0.35, kilograms: 160 };

const TURN_DEGREES_A_SECOND = 60;
/** Metres a second. */
const SPEEDS = { sinking: 1, hauled: 1.1 };
/** In less water than this his gear is too heavy to carry. */
const LEAST_WATER_METRES = 0.8;
const AT_THE_LOCK_METRES = 1.5;
/** He comes out beside her, as she may lie too near the bed for him to stand under her. */
const STEP_ASIDE_METRES = 1.6;

export function lockOf(boat: Boat): Point {
  return pointAt(boat, boat.heading, HALF_AXIS_METRES - 1);
}

export function letDiverOut(watch: Watch): void {
  const { setting, boat, tell } = watch;
  const lock = lockOf(boat);
  const target = targetInView(watch);
  const underKeel = boat.elevation - HULL_RADIUS - DIVER_BODY.height;
  const beside = pointAt(lock, boat.heading + 90, STEP_ASIDE_METRES);
  boat.diver = {
    ...beside,
    elevation: Math.max(elevationAt(setting.chart, beside), underKeel),
    heading: target ? bearingTo(lock, nearestOnAxis(target.solid, lock)) : boat.heading,
    speed: 0,
    hasCharge: boat.chargesLeft > 0,
    isHauledIn: false,
    isTaut: false,
  };
  tell({ type: 'diverOut' });
}

export function walk(
  { setting, state, boat, tell }: Watch,
  diver: Diver,
  commands: Commands,
): void {
  const lock = lockOf(boat);
  if (diver.isHauledIn) {
    diver.heading = bearingTo(diver, lock);
    diver.speed = SPEEDS.hauled;
    if (distanceBetween(diver, lock) < AT_THE_LOCK_METRES) {
      boat.diver = null;
      boat.job = { kind: 'lockIn', secondsLeft: DIVER.lockSeconds };
    }
    return;
  }
  const turn = (commands.rudder / AXIS_STEPS) * TURN_DEGREES_A_SECOND * TICK_SECONDS;
  diver.heading = wrapDegrees(diver.heading + turn);
  diver.speed = boat.job ? 0 : (commands.walk / AXIS_STEPS) * DIVER.speed;
  const next = pointAt(diver, diver.heading, Math.sign(diver.speed) * DIVER_BODY.radius);
  const paidOut = distanceBetween(next, lock);
  const isTaut = paidOut > DIVER.hoseMetres - (diver.isTaut ? 1 : 0);
  if (isTaut && !diver.isTaut) {
    tell({ type: 'hoseTaut' });
  }
  diver.isTaut = isTaut;
  const water = (point: Point): number => depthAt(setting.chart, point, state.tideMetres);
  if (
    paidOut > Math.max(DIVER.hoseMetres, distanceBetween(diver, lock)) ||
    water(next) < Math.min(LEAST_WATER_METRES, water(diver))
  ) {
    diver.speed = 0;
  }
}

/** He is moved by his velocity, not by forces, so that a slope never turns or slides him. */
export function diverVelocity({ setting }: Aboard, diver: Diver): Vector {
  const way = pointAt({ x: 0, y: 0 }, diver.heading, diver.speed);
  const drop = elevationAt(setting.chart, diver) - diver.elevation;
  return { x: way.x, y: clamp(drop / TICK_SECONDS, -SPEEDS.sinking, 0), z: way.y };
}

/** The tenders lift him by his hose over whatever is in the way. */
export function haulDiver(boat: Boat, before: Point): void {
  if (boat.diver?.isHauledIn) {
    Object.assign(boat.diver, pointAt(before, boat.diver.heading, SPEEDS.hauled * TICK_SECONDS));
  }
}

/** The charge that he carried comes back on its wire. */
export function loseDiver(
  { boat, tell }: Watch,
  by: Extract<BoatNews, { type: 'diverLost' }>['by'],
): void {
  boat.diver = null;
  boat.job = null;
  boat.diversLeft--;
  tell({ type: 'diverLost', by });
}

/** The boat must lie still while a man is in the lock or outside. */
export function isDiving({ diver, job }: Boat): boolean {
  return diver !== null || job?.kind === 'lockOut';
}
