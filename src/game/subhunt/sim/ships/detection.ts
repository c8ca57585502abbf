// The detection agent. A lookout wakes only every few seconds, so what it knows is always stale.
import {
  distanceBetween,
  METRES_PER_SECOND_PER_KNOT,
  type Point,
  pointAt,
  pointOf,
} from '../../../core/geometry';
import { between, chance } from '../../../core/random';
import { isAtPeriscopeDepth, isPinging } from '../boat/condition';
import { BOAT } from '../boatSpec';
import { BUILDINGS, overlooks } from '../buildings';
import { isLineClear } from '../chart';
import { OPPOSITION } from '../difficulties';
import { isInSight } from '../lineOfSight';
import { isClosingOn } from '../shots';
import type { Building, Contact, Ship, Shot, Sim, State } from '../state';
import { ticksIn } from '../time';
import { VESSELS } from '../vessels';
import { enemiesAfloat, isAfloat } from './fate';
import { moodOf } from './mood';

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
  luck: 0.2,
};

/** A ship with depth charges hunts on for longer, and guesses that a boat it has lost has dived. */
const LOST_CONTACT = { forgetSeconds: 25, huntSeconds: 60, guessedDepthMetres: 50 };
const SHOT_AT = { trackMetres: 420, guessMetres: 500, keenSeconds: 20, gain: 2.4 };
const PILLBOX_LOOK_SECONDS = 3;
const DECOY = { lureMetres: 900, mostKnots: 14, depthMetres: 40 };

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

function isManned({ hitPoints, building }: Building): boolean {
  return hitPoints > 0 && BUILDINGS[building].gun !== null;
}

function keennessOf({ tick, boat }: State, lookout: Ship | Building): number {
  if ('keenUntil' in lookout && tick < lookout.keenUntil && isAtPeriscopeDepth(boat)) {
    return SHOT_AT.gain;
  }
  return lookout.seesBoat ? NOTICE.trackingGain : 1;
}

export function keepLookout(sim: Sim): void {
  const { state, events } = sim;
  if (!OPPOSITION[state.difficulty].fightsBack) {
    return;
  }
  for (const ship of state.ships) {
    if (state.tick >= ship.looksAt && isAfloat(ship) && VESSELS[ship.vessel].isEnemy) {
      lookFromShip(sim, ship);
    }
  }
  for (const building of state.buildings) {
    if (state.tick >= building.looksAt && isManned(building)) {
      lookFromPillbox(sim, building);
    }
  }
  const spotter =
    state.ships.find((ship) => ship.seesBoat) ?? state.buildings.find((each) => each.seesBoat);
  if (state.isSpotted === (spotter !== undefined)) {
    return;
  }
  state.isSpotted = spotter !== undefined;
  if (spotter) {
    state.tally.timesSpotted++;
    const by = 'vessel' in spotter ? spotter.vessel : 'pillbox';
    events.push({ type: 'spotted', by, at: pointOf(spotter) });
  } else {
    events.push({ type: 'contactLost' });
  }
}

function isInNoticeRange(state: State, lookout: Ship | Building): boolean {
  const luck = between(state.random, 1 - NOTICE.luck, 1 + NOTICE.luck);
  const metres = noticeRange(state) * luck * keennessOf(state, lookout);
  const most = isPinging(state) ? Infinity : state.sightMetres;
  return distanceBetween(lookout, state.boat) <= Math.min(most, metres);
}

function lookFromShip(sim: Sim, ship: Ship): void {
  const { state, waters } = sim;
  const { boat, tick } = state;
  ship.looksAt = tick + ticksIn(moodOf(ship).lookSeconds);
  watchForTracks(sim, ship);
  const decoy = temptingDecoy(sim, ship);
  ship.seesBoat = !decoy && isInNoticeRange(state, ship) && isInSight(waters.chart, ship, boat);
  if (decoy) {
    if (!ship.contact?.isDecoy) {
      sim.events.push({ type: 'decoyTaken' });
    }
    ship.contact = { ...pointOf(decoy), depth: DECOY.depthMetres, madeAt: tick, isDecoy: true };
  } else if (ship.seesBoat) {
    ship.contact = { ...pointOf(boat), depth: boat.depth, madeAt: tick, isDecoy: false };
  } else if (ship.contact) {
    ship.contact = remembered(ship, ship.contact, tick);
  }
  const isRash = ship.state === 'ramming' || ship.state === 'panicking';
  if (ship.seesBoat && (isRash || chance(state.random, moodOf(ship).rashness))) {
    ship.heedlessUntil = ship.looksAt;
  }
}

function remembered(ship: Ship, contact: Contact, tick: number): Contact | null {
  const { hasDepthCharges } = VESSELS[ship.vessel];
  if (
    tick - contact.madeAt >
    ticksIn(hasDepthCharges ? LOST_CONTACT.huntSeconds : LOST_CONTACT.forgetSeconds)
  ) {
    return null;
  }
  return hasDepthCharges
    ? { ...contact, depth: Math.max(contact.depth, LOST_CONTACT.guessedDepthMetres) }
    : contact;
}

function temptingDecoy({ state, waters }: Sim, ship: Ship): Point | undefined {
  const { boat } = state;
  const isQuiet =
    Math.abs(boat.speed) <= DECOY.mostKnots * METRES_PER_SECOND_PER_KNOT && !isPinging(state);
  if (!VESSELS[ship.vessel].hasDepthCharges || isAtPeriscopeDepth(boat) || !isQuiet) {
    return undefined;
  }
  return state.shots.find(
    (shot) =>
      shot.weapon === 'decoy' &&
      distanceBetween(shot, ship) <= DECOY.lureMetres &&
      isLineClear(waters.chart, ship, shot),
  );
}

function lookFromPillbox({ state, waters }: Sim, pillbox: Building): void {
  pillbox.looksAt = state.tick + ticksIn(PILLBOX_LOOK_SECONDS);
  pillbox.seesBoat =
    isAtPeriscopeDepth(state.boat) &&
    isInNoticeRange(state, pillbox) &&
    overlooks(waters.chart, pillbox, state.boat);
}

/** Gun crews keep a watch for torpedo tracks and missile smoke. */
function watchForTracks(sim: Sim, ship: Ship): void {
  const shot =
    VESSELS[ship.vessel].guns.length > 0 &&
    sim.state.shots.find(
      (each) =>
        isClosingOn(each, ship, SHOT_AT.trackMetres) && isLineClear(sim.waters.chart, ship, each),
    );
  if (shot) {
    alert(sim, ship, shot);
  }
}

/** A ship that is shot at knows only which way the shot came, and every eye aboard looks there. */
export function alert({ state }: Sim, ship: Ship, shot: Shot): void {
  if (!isAfloat(ship) || !OPPOSITION[state.difficulty].fightsBack) {
    return;
  }
  ship.keenUntil = state.tick + ticksIn(SHOT_AT.keenSeconds);
  if (!ship.seesBoat) {
    const guess = pointAt(shot, shot.heading, -Math.min(shot.travelled, SHOT_AT.guessMetres));
    ship.contact = { ...guess, depth: BOAT.periscopeMetres, madeAt: state.tick, isDecoy: false };
  }
}
