// Each lookout's mind: a doubt grows into a sighting, a sighting into a chase, and a loss into a search.
import { bearingTo, distanceBetween, type Point } from '../../../core/geometry';
import { sinDegrees, turnBetween, wrapDegrees } from '../../../core/maths';
import { FORCES } from '../../model/forces';
import { exposureOf, type Seeing, sightMetres } from '../../model/sight';
import { supplyOf } from '../crew';
import { HARDSHIPS } from '../difficulties';
import { keelMetresOf } from '../hull';
import { aboard, seeingIn, type Turn, type World } from '../setting';
import type { Unit } from '../state';
import { isStanding } from '../things';
import { ticksIn } from '../time';
import { raiseAlarm } from './alarm';

/** A lamp swings this far to each side, once in so many seconds, and lights this far from its axis. */
export const LAMP = { sweepDegrees: 65, sweepSeconds: 50, halfBeamDegrees: 7 };

/** Seconds to be sure of her at the edge of sight and close by, and to forget a doubt. */
const WITS_SECONDS = { far: 40, near: 5, forgetting: 60 };
const NOTICED_SUSPICION = 0.35;
/** A diver shows only by his bubbles, which are slow to be understood. */
const BUBBLES = { exposure: 0.07, plainness: 0.07 };
const ALERTED_SIGHT = 1.2;
const PATIENCE_SECONDS = { chase: 12, search: 300 };

interface Sign extends Point {
  boat: number;
  exposure: number;
  plainness: number;
}

function signsIn(world: World): Sign[] {
  return world.state.boats.flatMap((boat, index) => {
    if (boat.fate) {
      return [];
    }
    const keelMetres = keelMetresOf(world.state, boat);
    const isHoseOut = supplyOf(aboard(world, index)) === 'hose';
    const exposure = exposureOf({ keelMetres, isHoseOut, speed: boat.speed });
    const hull = { x: boat.x, y: boat.y, boat: index, exposure, plainness: 1 };
    return boat.diver
      ? [hull, { x: boat.diver.x, y: boat.diver.y, boat: index, ...BUBBLES }]
      : [hull];
  });
}

function isAlerted({ mode }: Unit): boolean {
  return mode === 'chase' || mode === 'attack' || mode === 'search';
}

/** The plainest sign in sight, with how fast it makes him sure. */
function glimpse(
  { setting, state }: World,
  force: number,
  seeing: Seeing,
  signs: Sign[],
): { sign: Sign; rate: number } | null {
  const unit = state.units[force];
  const { kind } = setting.forces[force];
  const keenness = HARDSHIPS[state.difficulty].sight * (isAlerted(unit) ? ALERTED_SIGHT : 1);
  let best = null;
  for (const sign of signs) {
    const isLit =
      FORCES[kind].hasLamp &&
      Math.abs(turnBetween(unit.lampBearing, bearingTo(unit, sign))) < LAMP.halfBeamDegrees;
    const nearness =
      1 -
      distanceBetween(unit, sign) / (sightMetres(kind, seeing, sign.exposure, isLit) * keenness);
    const rate =
      sign.plainness * (1 / WITS_SECONDS.far + (isLit ? 1 : nearness) / WITS_SECONDS.near);
    if (nearness > 0 && rate > (best?.rate ?? 0)) {
      best = { sign, rate };
    }
  }
  return best;
}

function watchFor(
  turn: Turn,
  force: number,
  { sign, rate }: { sign: Sign; rate: number },
  seconds: number,
): void {
  const { setting, state, events } = turn;
  const unit = state.units[force];
  const boat = state.boats[sign.boat];
  const by = setting.forces[force].kind;
  const before = unit.suspicion;
  unit.suspicion = Math.min(1, before + rate * HARDSHIPS[state.difficulty].wits * seconds);
  if (before < NOTICED_SUSPICION && unit.suspicion >= NOTICED_SUSPICION && !boat.isSeen) {
    events.push({ type: 'noticed', by, force, boat: sign.boat });
  }
  if (unit.suspicion < 1) {
    return;
  }
  const range = FORCES[by].weapon?.rangeMetres ?? 0;
  unit.mode = distanceBetween(unit, sign) <= range ? 'attack' : 'chase';
  unit.lastSeen = { x: sign.x, y: sign.y, boat: sign.boat, tick: state.tick };
  raiseAlarm(turn, sign, sign.boat);
  if (!boat.isSeen) {
    boat.isSeen = true;
    state.tally.sightings += sign.boat === 0 ? 1 : 0;
    events.push({ type: 'sighted', by, force, boat: sign.boat });
  }
}

function loseInterest({ state }: World, unit: Unit, seconds: number): void {
  const since = state.tick - (unit.lastSeen?.tick ?? 0);
  unit.suspicion = Math.max(0, unit.suspicion - seconds / WITS_SECONDS.forgetting);
  if (unit.mode === 'search' && since > ticksIn(PATIENCE_SECONDS.search)) {
    unit.mode = 'watch';
    unit.goal = null;
  } else if (isAlerted(unit) && unit.mode !== 'search' && since > ticksIn(PATIENCE_SECONDS.chase)) {
    unit.mode = 'search';
    unit.goal = unit.lastSeen && { x: unit.lastSeen.x, y: unit.lastSeen.y };
  }
}

export function keepLookout(turn: Turn, seconds: number): void {
  const { state, events } = turn;
  const seeing = seeingIn(turn);
  const signs = signsIn(turn).filter(({ exposure }) => exposure > 0);
  for (const [force, unit] of state.units.entries()) {
    const seen = isStanding(unit) && glimpse(turn, force, seeing, signs);
    if (seen) {
      watchFor(turn, force, seen, seconds);
    } else {
      loseInterest(turn, unit, seconds);
    }
  }
  for (const [index, boat] of state.boats.entries()) {
    const isHunter = (unit: Unit): boolean =>
      isStanding(unit) &&
      isAlerted(unit) &&
      unit.mode !== 'search' &&
      unit.lastSeen?.boat === index;
    if (boat.isSeen && !state.units.some(isHunter)) {
      boat.isSeen = false;
      events.push({ type: 'lostTrack', boat: index });
    }
  }
}

/** A lamp that has found her stays on her. */
export function sweepLamps({ setting, state }: World): void {
  for (const [force, { kind, heading }] of setting.forces.entries()) {
    const unit = state.units[force];
    if (FORCES[kind].hasLamp) {
      const swing = sinDegrees(unit.lampPhase + (360 * state.seconds) / LAMP.sweepSeconds);
      unit.lampBearing =
        unit.mode === 'chase' && unit.lastSeen
          ? bearingTo(unit, unit.lastSeen)
          : wrapDegrees(heading + LAMP.sweepDegrees * swing);
    }
  }
}
