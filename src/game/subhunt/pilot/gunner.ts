// Works the periscope and the launcher.
import { bearingTo, type Point } from '../../core/geometry';
import { turnBetween } from '../../core/maths';
import { PERISCOPE } from '../sim/boat/periscope';
import type { Order } from '../sim/commands';
import type { Readings, Sighting } from '../sim/readings';
import { type VesselClass, VESSELS } from '../sim/vessels';
import { type WeaponId, WEAPONS } from '../sim/weapons';
import type { Memory } from './memory';

/** Beyond these ranges a target has too long to change its course. */
const SURE_METRES: Record<WeaponId, number> = {
  dumb: 650,
  homing: 1000,
  decoy: 0,
  stinger: 750,
  cruise: 700,
};
const SURE_METRES_PER_LENGTH = 1.5;

const AIM_TOLERANCE_METRES = 4;
/** The periscope is swung so as to close its error in about this time. */
const SWING_SECONDS = 0.22;

type ShipSighting = Sighting & { kind: VesselClass };

export interface Aim {
  /** From -1 to 1. */
  periscope: number;
  orders: Order[];
}

function chooseWeapon({ launcher, exposure }: Readings, target: ShipSighting): WeaponId {
  const isNimble = target.fullHitPoints <= WEAPONS.stinger.damage;
  const againstShip: WeaponId[] =
    exposure === 'spotted'
      ? ['homing', 'dumb', 'stinger', 'cruise']
      : ['dumb', 'homing', 'stinger', 'cruise'];
  const preference: WeaponId[] = isNimble ? ['stinger', 'homing', 'dumb', 'cruise'] : againstShip;
  // Changing the round costs a reload, so a torpedo already in the tube is used.
  if (launcher.tube === 'dumb' && target.rangeMetres < SURE_METRES.dumb * 0.7) {
    return 'dumb';
  }
  return preference.find((weapon) => launcher.rounds[weapon] > 0) ?? launcher.rack;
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
  return (degrees * Math.PI * target.rangeMetres) / 180 <= AIM_TOLERANCE_METRES;
}

/** `quarry` is the enemy to look for, or null to look ahead. */
export function aim(readings: Readings, memory: Memory, quarry: Point | null): Aim {
  const { pose, launcher, periscope, elapsedSeconds } = readings;
  const ships = periscope.sightings.filter((each): each is ShipSighting => each.kind in VESSELS);
  const quarryBearing = quarry ? bearingTo(pose, quarry) : pose.heading;
  const target =
    quarry && ships.find((ship) => Math.abs(turnBetween(ship.bearing, quarryBearing)) < 3);
  if (!target) {
    return { periscope: swingTo(readings, quarryBearing), orders: [] };
  }
  const swing = swingTo(readings, target.leadBearing ?? target.bearing);
  const weapon = chooseWeapon(readings, target);
  if (weapon !== launcher.rack && launcher.status !== 'loading') {
    return { periscope: swing, orders: [weapon] };
  }
  const sureMetres =
    SURE_METRES[weapon] + SURE_METRES_PER_LENGTH * VESSELS[target.kind].lengthMetres;
  const isWorthIt =
    target.rangeMetres <= sureMetres && memory.damageComing(target.id) < target.hitPoints;
  if (launcher.status !== 'ready' || !isWorthIt || !isOnTarget(readings, target)) {
    return { periscope: swing, orders: [] };
  }
  const { damage, metresPerSecond } = WEAPONS[weapon];
  memory.noteShot(
    target.id,
    damage,
    elapsedSeconds + 1 + (1.2 * target.rangeMetres) / metresPerSecond,
  );
  return { periscope: swing, orders: ['launch'] };
}
