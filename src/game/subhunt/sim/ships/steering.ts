import { bearingTo, distanceBetween, moveAhead, type Point, pointAt } from '../../../core/geometry';
import { approach, clamp, turnTowards, wrapDegrees } from '../../../core/maths';
import { isLand, isNavigable } from '../chart';
import { findRoute } from '../lanes';
import type { Ship, Sim } from '../state';
import { TICK_SECONDS } from '../time';
import { VESSELS } from '../vessels';
import { isAirborne } from './altitude';
import { isAfloat, strand } from './fate';

export interface Course {
  heading: number;
  speed: number;
}

export interface Circle {
  centre: Point;
  radiusMetres: number;
}

/** Ships take turns to think, each on one tick in this many. */
export const THINKING_TICKS = 15;

const SECONDS_TO_TOP_SPEED = 7;
export const SECONDS_TO_STOP = 3;

export function turningRadius(ship: Ship): number {
  return (ship.topSpeed * 180) / (Math.PI * VESSELS[ship.vessel].turnDegreesPerSecond);
}

/** The heading round a circle, edging in or out towards its radius. `side` is 1 or -1. */
export function tangent(ship: Ship, { centre, radiusMetres }: Circle, side: number): number {
  const excess = distanceBetween(ship, centre) / radiusMetres - 1;
  const offCentre = 90 - clamp(excess * 120, -45, 55);
  return wrapDegrees(bearingTo(ship, centre) + side * offCentre);
}

/** By the sea lanes, or for an aircraft as the crow flies. */
export function courseFor({ waters }: Sim, ship: Ship, goal: Point, speed: number): Course {
  const waypoint = isAirborne(ship) ? goal : findRoute(waters, ship, goal).waypoint;
  return { heading: bearingTo(ship, waypoint), speed };
}

export function moveShips(sim: Sim): void {
  const { chart } = sim.waters;
  for (const ship of sim.state.ships) {
    const type = VESSELS[ship.vessel];
    const seconds = ship.wantedSpeed > ship.speed ? SECONDS_TO_TOP_SPEED : SECONDS_TO_STOP;
    ship.speed = approach(ship.speed, ship.wantedSpeed, (ship.topSpeed / seconds) * TICK_SECONDS);
    ship.heading = turnTowards(
      ship.heading,
      ship.wantedHeading,
      type.turnDegreesPerSecond * TICK_SECONDS,
    );
    if (ship.speed === 0) {
      continue;
    }
    const forefoot = pointAt(ship, ship.heading, type.lengthMetres / 3);
    if (isAirborne(ship) || isNavigable(chart, forefoot)) {
      moveAhead(ship, ship.speed * TICK_SECONDS);
      continue;
    }
    if (isAfloat(ship) && isLand(chart, forefoot) && ship.speed > ship.cruisingSpeed) {
      strand(sim, ship);
    }
    ship.speed = 0;
  }
}
