// Works the periscope and the launcher.
import { bearingTo, type Point } from '../../core/geometry';
import { turnBetween } from '../../core/maths';
import { PERISCOPE } from '../sim/boat/periscope';
import type { Order } from '../sim/commands';
import { EMF } from '../sim/emf';
import type { Readings, Sighting } from '../sim/readings';
import { type WeaponId, WEAPONS } from '../sim/weapons';
import { chooseWeapon, sureMetres } from './chooseWeapon';
import { type Memory, type VesselSighting, vesselsIn } from './memory';
import { isLineSafe } from './safety';

/** A homing torpedo that misses turns back, so it runs only this far beyond. */
const OVERRUN_METRES = 60;

const AIM_TOLERANCE_METRES = 4;
/** The periscope is swung so as to close its error in about this time. */
const SWING_SECONDS = 0.22;

const ON_QUARRY_DEGREES = 4;
/** With no enemy in reach, it looks all round at this share of the periscope's speed. */
const SWEEP = 0.8;

export interface Aim {
  /** From -1 to 1. */
  periscope: number;
  orders: Order[];
}

/** After a burst, a shot has to reach the ring's edge only once the ring has faded. */
function isRingFading(
  now: number,
  memory: Memory,
  target: VesselSighting,
  weapon: WeaponId,
): boolean {
  const sinceBurst = now - (memory.fixOf(target.id)?.burstAt ?? -Infinity);
  const toEdge =
    Math.max(0, target.rangeMetres - EMF.reachMetres) / WEAPONS[weapon].metresPerSecond;
  return sinceBurst + toEdge > EMF.reachMetres / EMF.metresPerSecond;
}

function swingTo({ pose, periscope }: Readings, bearing: number): number {
  const error = turnBetween(pose.heading + periscope.angle, bearing);
  return error / SWING_SECONDS / PERISCOPE.turnDegreesPerSecond;
}

function isOnTarget({ pose, periscope, launcher }: Readings, target: Sighting): boolean {
  if (launcher.tube === 'homing') {
    return periscope.lock?.id === target.id && periscope.lock.progress === 1;
  }
  if (target.leadBearing === null) {
    return false;
  }
  const degrees = Math.abs(turnBetween(pose.heading + periscope.angle, target.leadBearing));
  return (
    (degrees * Math.PI * target.rangeMetres) / 180 <=
    AIM_TOLERANCE_METRES + target.altitudeMetres / 2
  );
}

/** `quarry` is the enemy to look for, or null to look round. */
export function aim(readings: Readings, memory: Memory, quarry: Point | null): Aim {
  const { pose, launcher, elapsedSeconds, enemiesLeft } = readings;
  if (!quarry) {
    const isSearching = memory.enemies.length < enemiesLeft;
    return { periscope: isSearching ? SWEEP : swingTo(readings, pose.heading), orders: [] };
  }
  const quarryBearing = bearingTo(pose, quarry);
  const target = vesselsIn(readings).find(
    ({ bearing, isCivilian }) =>
      !isCivilian && Math.abs(turnBetween(bearing, quarryBearing)) < ON_QUARRY_DEGREES,
  );
  const weapon = target && chooseWeapon(readings, memory, target);
  if (!weapon) {
    return { periscope: swingTo(readings, quarryBearing), orders: [] };
  }
  const bearing = target.leadBearing ?? target.bearing;
  const periscope = swingTo(readings, bearing);
  if (weapon !== launcher.rack && launcher.status !== 'loading') {
    return { periscope, orders: [weapon] };
  }
  const type = WEAPONS[weapon];
  const coming = memory.damageComing(target.id);
  const metres = weapon === 'homing' ? target.rangeMetres + OVERRUN_METRES : type.rangeMetres;
  const fires =
    launcher.status === 'ready' &&
    target.rangeMetres <= sureMetres(target, weapon) &&
    (target.burst === 'charged' ? coming === 0 : coming < target.hitPoints) &&
    isOnTarget(readings, target) &&
    isRingFading(elapsedSeconds, memory, target, weapon) &&
    isLineSafe(readings, memory, { bearing, metres, weapon: type });
  if (!fires) {
    return { periscope, orders: [] };
  }
  const arrivesAt = elapsedSeconds + 1 + (1.2 * target.rangeMetres) / type.metresPerSecond;
  memory.noteShot(target.id, type.damage, arrivesAt);
  return { periscope, orders: ['launch'] };
}

/** Sends a decoy astern, unless one is still running. */
export function layDecoy(readings: Readings, memory: Memory): Aim {
  const { pose, launcher, periscope, elapsedSeconds } = readings;
  const swing: Aim = { periscope: swingTo(readings, pose.heading + 180), orders: [] };
  if (launcher.rounds.decoy === 0 || elapsedSeconds < memory.decoyRunsUntil) {
    return swing;
  }
  if (launcher.rack !== 'decoy') {
    return { ...swing, orders: ['decoy'] };
  }
  if (launcher.status !== 'ready' || Math.abs(turnBetween(0, periscope.angle)) < 90) {
    return swing;
  }
  memory.decoyRunsUntil =
    elapsedSeconds + WEAPONS.decoy.rangeMetres / WEAPONS.decoy.metresPerSecond;
  return { ...swing, orders: ['launch'] };
}
