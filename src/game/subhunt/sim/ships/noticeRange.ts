// How far off a lookout can notice the boat.
import { distanceBetween, METRES_PER_SECOND_PER_KNOT } from '../../../core/geometry';
import { between } from '../../../core/random';
import { isAtPeriscopeDepth, isPinging } from '../boat/condition';
import { BUILDINGS, overlooks } from '../buildings';
import { OPPOSITION } from '../difficulties';
import type { Building, Ship, Sim, State } from '../state';
import { ticksIn } from '../time';
import { enemiesAfloat } from './fate';
import { isInSight } from './isInSight';

const NOTICE = {
  periscopeMetres: 480,
  submergedMetres: 380,
  /** At this depth the submerged figure is halved. */
  halvingDepthMetres: 90,
  dieselGain: 1.7,
  gainAtRest: 0.7,
  gainPerKnot: 0.018,
  launchGain: 1.5,
  launchMemorySeconds: 7,
  pingMetres: 1600,
  /** A lookout who already has the boat keeps it further out. */
  trackingGain: 1.4,
  /** One who has just been shot at sees a raised periscope further still. */
  shotAtGain: 2.4,
  luck: 0.2,
};

/** How far off the boat is noticed just now, before luck and land. */
export function noticeRange(state: State): number {
  const { boat, launcher, tick } = state;
  let metres = isAtPeriscopeDepth(boat)
    ? NOTICE.periscopeMetres
    : NOTICE.submergedMetres / (1 + boat.depth / NOTICE.halvingDepthMetres);
  metres *=
    NOTICE.gainAtRest + (NOTICE.gainPerKnot * Math.abs(boat.speed)) / METRES_PER_SECOND_PER_KNOT;
  if (boat.isDieselRunning) {
    metres *= NOTICE.dieselGain;
  }
  if (tick - launcher.launchedAt < ticksIn(NOTICE.launchMemorySeconds)) {
    metres *= NOTICE.launchGain;
  }
  metres = isPinging(state) ? NOTICE.pingMetres : Math.min(metres, state.sightMetres);
  return metres * OPPOSITION[state.difficulty].alertness;
}

/** Whether a lucky lookout could notice the boat where it is. */
export function isExposed({ state, waters: { chart } }: Pick<Sim, 'state' | 'waters'>): boolean {
  const { boat, buildings, difficulty } = state;
  const metres = noticeRange(state) * (1 + NOTICE.luck);
  const fromShip = (ship: Ship): boolean =>
    distanceBetween(ship, boat) <= metres * keennessOf(state, ship) && isInSight(chart, ship, boat);
  const fromShore = (building: Building): boolean =>
    isManned(building) &&
    isAtPeriscopeDepth(boat) &&
    distanceBetween(building, boat) <= metres &&
    overlooks(chart, building, boat);
  return (
    OPPOSITION[difficulty].fightsBack &&
    (enemiesAfloat(state).some(fromShip) || buildings.some(fromShore))
  );
}

export function isManned({ hitPoints, building }: Building): boolean {
  return hitPoints > 0 && BUILDINGS[building].gun !== null;
}

function keennessOf({ tick, boat }: State, lookout: Ship | Building): number {
  if ('keenUntil' in lookout && tick < lookout.keenUntil && isAtPeriscopeDepth(boat)) {
    return NOTICE.shotAtGain;
  }
  return lookout.seesBoat ? NOTICE.trackingGain : 1;
}

export function isInNoticeRange(state: State, lookout: Ship | Building): boolean {
  const luck = between(state.random, 1 - NOTICE.luck, 1 + NOTICE.luck);
  const metres = noticeRange(state) * luck * keennessOf(state, lookout);
  const most = isPinging(state) ? Infinity : state.sightMetres;
  return distanceBetween(lookout, state.boat) <= Math.min(most, metres);
}
