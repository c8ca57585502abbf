// What a ship does while it knows nothing of the boat.
import {
  bearingTo,
  distanceBetween,
  nearestTo,
  type Point,
  pointAt,
  pointOf,
} from '../../../core/geometry';
import { between, pick } from '../../../core/random';
import { isNavigable } from '../chart';
import { findRoute } from '../lanes';
import type { Ship, Sim } from '../state';
import { ticksIn } from '../time';
import { VESSELS } from '../vessels';
import { enterState } from './fate';
import { type Course, orbit } from './steering';

const ARRIVAL_METRES = 90;
/** Each ship aims a little off the vertex, which keeps the lanes wide. */
const SLOPPINESS_METRES = 35;
const WAIT_SECONDS = { least: 4, most: 12 };
const WANDER_SECONDS = { least: 20, most: 40 };
const CIRCLE_METRES = 220;
const HARASSING_SHARE = 0.75;

export function followDuty(sim: Sim, ship: Ship): Course {
  const { state } = sim;
  const stopped = { heading: ship.heading, speed: 0 };
  switch (ship.state) {
    case 'waiting':
      if (state.tick >= ship.endsAt) {
        enterState(state, ship, ship.duty);
      }
      return stopped;
    case 'touring':
      return tour(sim, ship);
    case 'patrolling':
      return patrol(sim, ship);
    case 'harassing':
      return harass(sim, ship);
    case 'wandering':
      return wander(sim, ship);
    case 'circling':
      return circle(ship);
    default:
      return stopped;
  }
}

export function courseFor({ waters }: Sim, ship: Ship, goal: Point, speed: number): Course {
  return { heading: bearingTo(ship, findRoute(waters, ship, goal).waypoint), speed };
}

function hasReached(ship: Ship, goal: Point): boolean {
  return distanceBetween(ship, goal) <= ARRIVAL_METRES + VESSELS[ship.vessel].lengthMetres / 2;
}

function anyVertex({ state, waters }: Sim, ship: Ship): Point {
  const reachable = waters.vertices.filter(
    (vertex) => findRoute(waters, ship, vertex).metres < Infinity,
  );
  const vertex = pick(state.random, reachable.length > 0 ? reachable : [ship]);
  const beside = pointAt(vertex, between(state.random, 0, 360), SLOPPINESS_METRES);
  return isNavigable(waters.chart, beside) ? beside : pointOf(vertex);
}

function tour(sim: Sim, ship: Ship): Course {
  const goal = (ship.goal ??= anyVertex(sim, ship));
  if (hasReached(ship, goal)) {
    enterState(
      sim.state,
      ship,
      'waiting',
      between(sim.state.random, WAIT_SECONDS.least, WAIT_SECONDS.most),
    );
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

/** Makes for the vertex nearest the boat; finding nothing there, it goes elsewhere and tries again. */
function harass(sim: Sim, ship: Ship): Course {
  if (!ship.goal || hasReached(ship, ship.goal)) {
    const nearBoat = nearestTo(sim.state.boat, sim.waters.vertices);
    ship.goal = nearBoat && !hasReached(ship, nearBoat) ? { ...nearBoat } : anyVertex(sim, ship);
  }
  return courseFor(sim, ship, ship.goal, ship.topSpeed * HARASSING_SHARE);
}

function wander({ state }: Sim, ship: Ship): Course {
  if (state.tick < ship.endsAt) {
    return { heading: ship.wantedHeading, speed: ship.cruisingSpeed };
  }
  ship.endsAt =
    state.tick + ticksIn(between(state.random, WANDER_SECONDS.least, WANDER_SECONDS.most));
  return { heading: between(state.random, 0, 360), speed: ship.cruisingSpeed };
}

/** Keeps abeam a centre that it fixes when it starts. */
function circle(ship: Ship): Course {
  ship.goal ??= pointAt(ship, ship.heading - ship.side * 90, CIRCLE_METRES);
  return orbit(ship, ship.goal, CIRCLE_METRES, ship.cruisingSpeed);
}
