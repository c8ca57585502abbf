import { distanceBetween, pointAt, seenFrom } from '../../core/geometry';
import { isAtPeriscopeDepth, isNearSurface } from './boat/condition';
import { hurtHull, registerBump, strikeMasts } from './boat/damage';
import { BOAT } from './boatSpec';
import { isNavigable } from './chart';
import { touchesHull } from './hull';
import { warn } from './notices';
import { isAirborne, isDived } from './ships/altitude';
import { flee } from './ships/mind';
import type { Boat, Ship, Sim } from './state';
import { TICK_SECONDS } from './time';
import { VESSELS } from './vessels';

const HULL_SECONDS = { least: 14, perMetreOfShip: 0.08 };
const LOOKOUT = { metres: 200, seconds: [2, 4, 6] };
const SHOVE_METRES_PER_SECOND = 20;
const SPEED_KEPT_PER_TICK = 0.9;

/** Ships pass through each other, as in 1997, but not through the boat. */
export function collideWithShips(sim: Sim): void {
  const { boat, ships } = sim.state;
  if (!isNearSurface(boat)) {
    return;
  }
  for (const ship of ships) {
    const type = VESSELS[ship.vessel];
    const isNear = distanceBetween(ship, boat) < type.lengthMetres + LOOKOUT.metres;
    if (!isNear || !isInTheWay(ship)) {
      continue;
    }
    if (touchesHull(ship, type, boat, BOAT.radiusMetres)) {
      collide(sim, ship);
    } else if (ship.state !== 'ramming' && willMeet(boat, ship)) {
      warn(sim, 'collisionCourse');
    }
  }
}

function willMeet(boat: Boat, ship: Ship): boolean {
  return LOOKOUT.seconds.some((seconds) => {
    const hull = { ...pointAt(ship, ship.heading, ship.speed * seconds), heading: ship.heading };
    const there = pointAt(boat, boat.heading, boat.speed * seconds);
    return touchesHull(hull, VESSELS[ship.vessel], there, 2 * BOAT.radiusMetres);
  });
}

/** Whales and dolphins slip past. */
function isInTheWay(ship: Ship): boolean {
  const { kind, isEnemy } = VESSELS[ship.vessel];
  const isGentle = kind === 'creature' && !isEnemy;
  return ship.state !== 'sinking' && !isGentle && !isAirborne(ship) && !isDived(ship);
}

function collide(sim: Sim, ship: Ship): void {
  const { state } = sim;
  const { boat } = state;
  const side = seenFrom(ship, boat).right < 0 ? -90 : 90;
  const shoved = pointAt(boat, ship.heading + side, SHOVE_METRES_PER_SECOND * TICK_SECONDS);
  if (isNavigable(sim.waters.chart, shoved)) {
    Object.assign(boat, shoved);
  }
  boat.speed *= SPEED_KEPT_PER_TICK;
  if (!registerBump(state)) {
    return;
  }
  const { lengthMetres } = VESSELS[ship.vessel];
  hurtHull(sim, 'collision', HULL_SECONDS.least + HULL_SECONDS.perMetreOfShip * lengthMetres);
  if (isAtPeriscopeDepth(boat)) {
    strikeMasts(sim);
  }
  if (ship.state === 'ramming') {
    flee(state, ship);
  }
}
