// What a ship does while it knows nothing of the boat.
import { distanceBetween, nearestTo, type Point, pointAt, pointOf } from '../../../core/geometry';
import { wrapDegrees } from '../../../core/maths';
import { between, pick } from '../../../core/random';
import { isNavigable } from '../chart';
import { findRoute } from '../lanes';
import type { Ship, Sim } from '../state';
import { ticksIn } from '../time';
import { VESSELS } from '../vessels';
import { isAirborne } from './altitude';
import { enterState } from './fate';
import { hunt, preyOf } from './hunting';
import { orbit } from './landAvoidance';
import { type Course, courseFor, turningRadius } from './steering';

const ARRIVAL_METRES = 90;
/** Each ship aims a little off the vertex, which keeps the lanes wide. */
const SLOPPINESS_METRES = 35;
const MOST_DRAWS = 12;
const WAIT_SECONDS = { least: 4, most: 12 };
const CIRCLE_METRES = 220;
const HARASSING_SHARE = 0.75;
const ROTATING_DEGREES = 60;

/** How long a ship with no goal holds each heading. */
const VEER_SECONDS = {
  wandering: { least: 20, most: 40 },
  dithering: { least: 2, most: 5 },
  panicking: { least: 1, most: 3 },
};

export function followDuty(sim: Sim, ship: Ship): Course {
  switch (ship.state) {
    case 'touring':
      return tour(sim, ship);
    case 'patrolling':
      return patrol(sim, ship);
    case 'harassing':
      return harass(sim, ship);
    case 'wandering':
    case 'dithering':
      return { heading: veer(sim, ship, VEER_SECONDS[ship.state]), speed: ship.cruisingSpeed };
    case 'panicking':
      return { heading: veer(sim, ship, VEER_SECONDS.panicking), speed: ship.topSpeed };
    case 'circling':
      return circle(sim, ship);
    case 'rotating':
      return { heading: wrapDegrees(ship.heading + ship.side * ROTATING_DEGREES), speed: 0 };
    default:
      return { heading: ship.heading, speed: 0 };
  }
}

function hasReached(ship: Ship, goal: Point): boolean {
  const room = isAirborne(ship) ? turningRadius(ship) : VESSELS[ship.vessel].lengthMetres / 2;
  return distanceBetween(ship, goal) <= ARRIVAL_METRES + room;
}

function canGoTo({ waters }: Sim, ship: Ship, vertex: Point): boolean {
  return (
    !hasReached(ship, vertex) &&
    (isAirborne(ship) || findRoute(waters, ship, vertex).metres < Infinity)
  );
}

/** Nearly every vertex will do, so a few draws are cheaper than testing them all. */
function drawVertex(sim: Sim, ship: Ship): Point {
  const { vertices } = sim.waters;
  for (let draw = 0; draw < Math.min(MOST_DRAWS, 2 * vertices.length); draw++) {
    const vertex = pick(sim.state.random, vertices);
    if (canGoTo(sim, ship, vertex)) {
      return vertex;
    }
  }
  return ship;
}

function anyVertex(sim: Sim, ship: Ship): Point {
  const { state, waters } = sim;
  const vertex = drawVertex(sim, ship);
  const beside = pointAt(vertex, between(state.random, 0, 360), SLOPPINESS_METRES);
  return isNavigable(waters.chart, beside) ? beside : pointOf(vertex);
}

function tour(sim: Sim, ship: Ship): Course {
  const goal = (ship.goal ??= anyVertex(sim, ship));
  if (hasReached(ship, goal)) {
    const seconds = between(sim.state.random, WAIT_SECONDS.least, WAIT_SECONDS.most);
    enterState(sim.state, ship, 'waiting', seconds);
  }
  return courseFor(sim, ship, goal, ship.cruisingSpeed);
}

function patrol(sim: Sim, ship: Ship): Course {
  ship.patrol ??= [anyVertex(sim, ship), pointOf(ship)];
  if (hasReached(ship, ship.patrol[0])) {
    ship.patrol.reverse();
  }
  return courseFor(sim, ship, ship.patrol[0], ship.cruisingSpeed);
}

/**
 * A hunter goes for its prey. Any other makes for the vertex nearest the boat; finding nothing
 * there, it goes elsewhere and tries again.
 */
function harass(sim: Sim, ship: Ship): Course {
  const speed = ship.topSpeed * HARASSING_SHARE;
  const prey = preyOf(sim.state, ship);
  if (prey) {
    return hunt(sim, ship, prey, speed);
  }
  if (!ship.goal || hasReached(ship, ship.goal)) {
    const nearBoat = nearestTo(sim.state.boat, sim.waters.vertices);
    ship.goal = nearBoat && canGoTo(sim, ship, nearBoat) ? pointOf(nearBoat) : anyVertex(sim, ship);
  }
  return courseFor(sim, ship, ship.goal, speed);
}

function veer({ state }: Sim, ship: Ship, seconds: { least: number; most: number }): number {
  if (state.tick < ship.veersAt) {
    return ship.wantedHeading;
  }
  ship.veersAt = state.tick + ticksIn(between(state.random, seconds.least, seconds.most));
  return between(state.random, 0, 360);
}

/** Keeps abeam a centre that it fixes when it starts. */
function circle(sim: Sim, ship: Ship): Course {
  ship.goal ??= pointAt(ship, ship.heading - ship.side * 90, CIRCLE_METRES);
  return orbit(sim, ship, { centre: ship.goal, radiusMetres: CIRCLE_METRES }, ship.cruisingSpeed);
}
