// The detection agent. A lookout wakes only every few seconds, so what it knows is always stale.
import {
  distanceBetween,
  METRES_PER_SECOND_PER_KNOT,
  type Point,
  pointAt,
  pointOf,
} from '../../../core/geometry';
import { chance } from '../../../core/random';
import { isAtPeriscopeDepth, isPinging } from '../boat/condition';
import { BOAT } from '../boatSpec';
import { overlooks } from '../buildings';
import { isLineClear } from '../chart';
import { OPPOSITION } from '../difficulties';
import { isClosingOn } from '../shots';
import type { Building, Contact, Ship, Shot, Sim } from '../state';
import { ticksIn } from '../time';
import { VESSELS } from '../vessels';
import { isAfloat } from './fate';
import { isInSight } from './isInSight';
import { moodOf } from './mood';
import { isInNoticeRange, isManned } from './noticeRange';

/** A ship with depth charges hunts on for longer, and guesses that a boat it has lost has dived. */
const LOST_CONTACT = { forgetSeconds: 25, huntSeconds: 60, guessedDepthMetres: 50 };
const SHOT_AT = { trackMetres: 420, guessMetres: 500, keenSeconds: 20 };
const PILLBOX_LOOK_SECONDS = 3;
const DECOY = { lureMetres: 900, mostKnots: 14, depthMetres: 40 };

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
  const seconds = hasDepthCharges ? LOST_CONTACT.huntSeconds : LOST_CONTACT.forgetSeconds;
  if (tick - contact.madeAt > ticksIn(seconds)) {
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
