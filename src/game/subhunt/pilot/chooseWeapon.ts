// Which round suits a target, and from how far off.
import type { Readings } from '../sim/readings';
import { VESSELS } from '../sim/vessels';
import { type WeaponId, WEAPONS } from '../sim/weapons';
import type { Memory, VesselSighting } from './memory';

/** Beyond these ranges a target has too long to change its course. */
const SURE_METRES: Record<WeaponId, number> = {
  dumb: 650,
  homing: 1000,
  decoy: 0,
  stinger: 750,
  cruise: 700,
};
const SURE_METRES_PER_LENGTH = 1.5;
/** An aircraft, or a vessel shorter than this, dodges whatever is fired from beyond this range. */
const NIMBLE = { lengthMetres: 20, sureMetres: 450 };
/** Of its sure range. */
const CLOSE_SHARE = 0.7;
/** Missiles held back while an airplane is about. */
const AIR_RESERVE = 4;

/** In order of preference. */
function weaponsAgainst({ exposure }: Readings, target: VesselSighting): WeaponId[] {
  if (target.altitudeMetres > 0) {
    return ['stinger'];
  }
  // A burst is drawn with whatever is cheapest.
  if (target.burst === 'charged') {
    return ['dumb', 'stinger', 'homing'];
  }
  if (target.hitPoints <= WEAPONS.stinger.damage) {
    return ['stinger', 'homing', 'dumb', 'cruise'];
  }
  return exposure === 'spotted' && VESSELS[target.kind].kind !== 'fixture'
    ? ['homing', 'dumb', 'stinger', 'cruise']
    : ['dumb', 'homing', 'stinger', 'cruise'];
}

export function chooseWeapon(
  readings: Readings,
  memory: Memory,
  target: VesselSighting,
): WeaponId | null {
  const { rounds, tube } = readings.launcher;
  const reserve = target.altitudeMetres === 0 && memory.hasSeenAirplane() ? AIR_RESERVE : 0;
  const stocked = weaponsAgainst(readings, target).filter(
    (weapon) => rounds[weapon] > (weapon === 'stinger' ? reserve : 0),
  );
  // Changing the round costs a reload, so at close range a torpedo already in the tube is used.
  const keepsTube =
    tube === 'dumb' &&
    stocked.includes(tube) &&
    target.rangeMetres < SURE_METRES.dumb * CLOSE_SHARE &&
    VESSELS[target.kind].lengthMetres > NIMBLE.lengthMetres;
  return keepsTube ? tube : (stocked.at(0) ?? null);
}

/** A plane that is turning will not be where the lead mark says. */
export function sureMetres(target: VesselSighting, weapon: WeaponId): number {
  const { lengthMetres, kind } = VESSELS[target.kind];
  if (kind === 'aircraft' || lengthMetres < NIMBLE.lengthMetres) {
    return weapon === 'homing' ? SURE_METRES.homing : NIMBLE.sureMetres;
  }
  return SURE_METRES[weapon] + SURE_METRES_PER_LENGTH * lengthMetres;
}
