// The player's torpedoes and missiles: how they leave the boat and how they steer.
import {
  bearingTo,
  distanceBetween,
  interceptPoint,
  moveAhead,
  pointOf,
  seenFrom,
} from '../../core/geometry';
import { approach, turnBetween, turnTowards, wrapDegrees } from '../../core/maths';
import { between, chance } from '../../core/random';
import { lineOfSight } from './boat/condition';
import { lockedId } from './boat/periscope';
import type { Miss } from './events';
import { isAirborne, isDived } from './ships/altitude';
import { enemiesAfloat, isAfloat } from './ships/fate';
import { type Ship, type Shot, type Sim, type State, takeId } from './state';
import { TICK_SECONDS, TICKS_PER_SECOND } from './time';
import { VESSELS } from './vessels';
import { type WeaponId, WEAPONS } from './weapons';

/** Low enough to hit a speedboat, high enough to clear a beach. */
const SKIM_METRES = 6;
const CRUISE = {
  ceilingMetres: 160,
  climbMetresPerSecond: 45,
  sinkMetresPerSecond: 18,
  rudderTravelPerSecond: 3,
};

const WANDER_METRES = 260;
/** Of full rudder. */
const WANDER_RUDDER = 0.7;
const RETURN_CHANCE = 0.8;

/** A shot this near to a ship's lead was meant for it, and a miss is explained against it. */
const MEANT_FOR_DEGREES = 12;
const WIDE_METRES = 160;
const CLOSING_DEGREES = 45;
const STINGER_CLIMB_METRES_PER_SECOND = 30;

export function fireShot(sim: Sim, weapon: WeaponId): void {
  const { state } = sim;
  const lock = weapon === 'homing' ? lockedId(state) : null;
  const unlocked = weapon === 'homing' ? 'wandering' : 'none';
  const shot: Shot = {
    id: takeId(state),
    weapon,
    ...pointOf(state.boat),
    heading: lineOfSight(state),
    travelled: 0,
    altitude: WEAPONS[weapon].medium === 'air' ? SKIM_METRES : 0,
    guidance: lock === null ? unlocked : 'homing',
    rudder: 0,
    targetId: lock ?? meantFor(state, weapon),
    closest: null,
    isMissReported: weapon === 'decoy',
  };
  state.shots.push(shot);
  if (weapon === 'cruise') {
    state.launcher.wiredId = shot.id;
    state.launcher.isWatching = true;
  }
  sim.events.push({ type: 'launched', weapon });
}

function meantFor(state: State, weapon: WeaponId): number | null {
  const { metresPerSecond, turnDegreesPerSecond } = WEAPONS[weapon];
  if (turnDegreesPerSecond > 0) {
    return null;
  }
  let best = { id: null as number | null, degrees: MEANT_FOR_DEGREES };
  for (const ship of enemiesAfloat(state).filter((each) => !isDived(each))) {
    const lead = interceptPoint(state.boat, metresPerSecond, ship) ?? ship;
    for (const point of [lead, ship]) {
      const degrees = Math.abs(turnBetween(lineOfSight(state), bearingTo(state.boat, point)));
      if (degrees < best.degrees) {
        best = { id: ship.id, degrees };
      }
    }
  }
  return best.id;
}

/** `wire` is the player's helm while the camera is on, each axis from -1 to 1. */
export function flyShots(sim: Sim, wire: { rudder: number; planes: number }): void {
  const { state } = sim;
  for (const shot of state.shots) {
    const target = state.ships.find((ship) => ship.id === shot.targetId && isAfloat(ship));
    if (shot.weapon === 'cruise') {
      followWire(shot, shot.id === state.launcher.wiredId ? wire : { rudder: 0, planes: 0 });
    } else if (shot.weapon === 'homing') {
      home(state, shot, target);
    } else if (shot.weapon === 'stinger' && target && isAirborne(target)) {
      const most = STINGER_CLIMB_METRES_PER_SECOND * TICK_SECONDS;
      shot.altitude = approach(shot.altitude, target.altitude, most);
    }
    const type = WEAPONS[shot.weapon];
    const metres = type.metresPerSecond * TICK_SECONDS;
    shot.heading = wrapDegrees(
      shot.heading + shot.rudder * type.turnDegreesPerSecond * TICK_SECONDS,
    );
    moveAhead(shot, metres);
    shot.travelled += metres;
    if (target && shot.guidance === 'none') {
      watchForMiss(sim, shot, target);
    }
  }
}

function followWire(shot: Shot, wire: { rudder: number; planes: number }): void {
  shot.rudder = approach(shot.rudder, wire.rudder, CRUISE.rudderTravelPerSecond * TICK_SECONDS);
  const goal = wire.planes < 0 ? CRUISE.ceilingMetres : SKIM_METRES;
  const rate = Math.max(
    CRUISE.sinkMetresPerSecond,
    Math.abs(wire.planes) * CRUISE.climbMetresPerSecond,
  );
  shot.altitude = approach(shot.altitude, goal, rate * TICK_SECONDS);
}

function home(state: State, shot: Shot, target: Ship | undefined): void {
  const { metresPerSecond, turnDegreesPerSecond } = WEAPONS.homing;
  if (shot.guidance === 'wandering' && shot.travelled > WANDER_METRES) {
    shot.guidance = chance(state.random, RETURN_CHANCE) ? 'returning' : 'straying';
  }
  const prey = shot.guidance === 'returning' ? state.boat : target;
  if (prey) {
    const meeting = interceptPoint(shot, metresPerSecond, prey) ?? prey;
    shot.rudder = 0;
    shot.heading = turnTowards(
      shot.heading,
      bearingTo(shot, meeting),
      turnDegreesPerSecond * TICK_SECONDS,
    );
  } else if (shot.guidance !== 'homing' && state.tick % TICKS_PER_SECOND === 0) {
    shot.rudder = between(state.random, -WANDER_RUDDER, WANDER_RUDDER);
  }
}

/** Says why a straight shot missed as soon as it is past, not when it runs out. */
function watchForMiss(sim: Sim, shot: Shot, target: Ship): void {
  const metres = distanceBetween(shot, target);
  const halfLength = VESSELS[target.vessel].lengthMetres / 2;
  if (!shot.closest || metres < shot.closest.metres) {
    const { ahead, right } = seenFrom(target, shot);
    const isWide = metres > WIDE_METRES + halfLength || Math.abs(right) > 2 * Math.abs(ahead);
    const end = ahead > 0 ? 'ahead' : 'astern';
    shot.closest = { metres, side: isWide ? 'wide' : end };
  } else if (seenFrom(shot, target).ahead < -halfLength) {
    reportMiss(sim, shot, outOfReach(shot, target) ?? shot.closest.side);
  }
}

function outOfReach(shot: Shot, target: Ship): Miss | null {
  if (isDived(target)) {
    return 'dived';
  }
  return isAirborne(target) && WEAPONS[shot.weapon].medium === 'water' ? 'airborne' : null;
}

export function isClosingOn(shot: Shot, ship: Ship, withinMetres: number): boolean {
  return (
    WEAPONS[shot.weapon].damage > 0 &&
    distanceBetween(shot, ship) < withinMetres &&
    Math.abs(turnBetween(shot.heading, bearingTo(shot, ship))) < CLOSING_DEGREES
  );
}

/** A shot misses only once. */
export function reportMiss({ state, events }: Sim, shot: Shot, why: Miss): void {
  if (!shot.isMissReported) {
    shot.isMissReported = true;
    state.tally.misses++;
    events.push({ type: 'missed', weapon: shot.weapon, why });
  }
}
