// What can be seen through the periscope, and where to aim at it.
import { bearingTo, distanceBetween, interceptPoint, type Point } from '../../../core/geometry';
import { sinDegrees } from '../../../core/maths';
import { canSeeOut, glassOf } from '../boat/condition';
import { degreesOffSight, PERISCOPE } from '../boat/periscope';
import { BOAT } from '../boatSpec';
import { BUILDINGS, overlooks } from '../buildings';
import { type Chart, isLineClear } from '../chart';
import { burstOf } from '../emf';
import { FUSE_METRES, fuseAgainst } from '../impacts';
import type { FloatingSighting, Readings, Sighting } from '../readings';
import { isAirborne, isDived } from '../ships/altitude';
import { isAfloat } from '../ships/fate';
import { isInSight } from '../ships/isInSight';
import type { Building, Ship, State } from '../state';
import { VESSELS } from '../vessels';
import { ARMOUR } from '../vesselType';
import { nextWeapon, WEAPONS } from '../weapons';

/** A buoy or a mine is too small to make out further off. */
const FLOATING_SIGHT_METRES = 900;

/** A civilian is under way too, so a shot needs room to pass it. */
const MASK_MARGIN_METRES = 15;

function isInPicture(state: State, point: Point, mostMetres: number): boolean {
  return (
    distanceBetween(state.boat, point) <= Math.min(mostMetres, state.sightMetres) &&
    degreesOffSight(state, point) <= BOAT.halfViewDegrees
  );
}

function bearingAndRange(state: State, point: Point): { bearing: number; rangeMetres: number } {
  return { bearing: bearingTo(state.boat, point), rangeMetres: distanceBetween(state.boat, point) };
}

function leadBearing(state: State, target: Ship | Point): number | null {
  const weapon = WEAPONS[nextWeapon(state.launcher)];
  const isShip = 'vessel' in target;
  if (weapon.damage === 0 || (weapon.medium === 'water' && (!isShip || isAirborne(target)))) {
    return null;
  }
  if (isShip && !VESSELS[target.vessel].isEnemy) {
    return null;
  }
  // What steers itself, or is steered, is simply pointed at the target.
  const runsStraight = isShip && weapon.turnDegreesPerSecond === 0;
  const aim = runsStraight ? interceptPoint(state.boat, weapon.metresPerSecond, target) : target;
  return aim && distanceBetween(state.boat, aim) <= weapon.rangeMetres
    ? bearingTo(state.boat, aim)
    : null;
}

function breadthOf({ boat }: State, target: Ship | Building): number {
  if ('building' in target) {
    return 2 * BUILDINGS[target.building].radiusMetres;
  }
  const { lengthMetres, beamMetres } = VESSELS[target.vessel];
  const aspect = Math.abs(sinDegrees(bearingTo(boat, target) - target.heading));
  const hull = isAirborne(target) ? 0 : Math.max(beamMetres, lengthMetres * aspect);
  return hull + 2 * (fuseAgainst(target) - FUSE_METRES);
}

function sightings(chart: Chart, state: State): Sighting[] {
  const ships = state.ships
    .filter((ship) => isAfloat(ship) && !isDived(ship) && isInPicture(state, ship, Infinity))
    .filter((ship) => isInSight(chart, ship, state.boat))
    .map((ship) => ({
      target: ship,
      kind: ship.vessel,
      full: ARMOUR[VESSELS[ship.vessel].armour],
    }));
  const buildings = state.buildings
    .filter((each) => each.hitPoints > 0 && isInPicture(state, each, WEAPONS.stinger.rangeMetres))
    .filter((each) => overlooks(chart, each, state.boat))
    .map((each) => ({
      target: each,
      kind: each.building,
      full: BUILDINGS[each.building].hitPoints,
    }));
  const seen = [...ships, ...buildings]
    .map(({ target, kind, full }) => ({
      id: target.id,
      kind,
      name: 'name' in target ? target.name : null,
      breadthMetres: breadthOf(state, target),
      ...bearingAndRange(state, target),
      leadBearing: leadBearing(state, target),
      altitudeMetres: 'vessel' in target ? Math.max(0, target.altitude) : 0,
      isCivilian: 'vessel' in target && !VESSELS[target.vessel].isEnemy,
      burst: 'vessel' in target ? burstOf(state, target) : null,
      hitPoints: target.hitPoints,
      fullHitPoints: full,
    }))
    .sort((one, other) => one.rangeMetres - other.rangeMetres);
  return seen.map((each) => {
    const civilian = seen.find((other) => isInLineOfFire(other, each));
    if (!civilian) {
      return { ...each, bystander: null };
    }
    return civilian.rangeMetres < each.rangeMetres
      ? { ...each, bystander: 'inFront', leadBearing: null }
      : { ...each, bystander: 'behind' };
  });
}

type Seen = Omit<Sighting, 'bystander'>;

/** A missile climbs to an aircraft, and passes over whatever is lower than a ship. */
function isInLineOfFire(civilian: Seen, target: Seen): boolean {
  const isPassedOver =
    target.altitudeMetres > 0 && (civilian.kind === 'dolphin' || civilian.kind === 'whale');
  if (
    !civilian.isCivilian ||
    target.isCivilian ||
    isPassedOver ||
    civilian.rangeMetres > WEAPONS.dumb.rangeMetres
  ) {
    return false;
  }
  const degrees = (target.leadBearing ?? target.bearing) - civilian.bearing;
  const besideMetres = civilian.rangeMetres * Math.abs(sinDegrees(degrees));
  return besideMetres < civilian.breadthMetres / 2 + MASK_MARGIN_METRES;
}

function floating(chart: Chart, state: State): FloatingSighting[] {
  return [...state.powerups, ...state.mines]
    .filter(
      (each) =>
        isInPicture(state, each, FLOATING_SIGHT_METRES) && isLineClear(chart, state.boat, each),
    )
    .map((each) => ({
      kind: 'powerup' in each ? each.powerup : 'mine',
      ...bearingAndRange(state, each),
    }));
}

export function readPeriscope(chart: Chart, state: State): Readings['periscope'] {
  const { angle, lock } = state.periscope;
  const isClear = canSeeOut(state);
  return {
    angle,
    glass: glassOf(state, 'periscope'),
    sightMetres: state.sightMetres,
    sightings: isClear ? sightings(chart, state) : [],
    floating: isClear ? floating(chart, state) : [],
    lock: lock && { id: lock.id, progress: lock.seconds / PERISCOPE.lockSeconds },
  };
}
