// Takes the boat to a goal, by the chart on the long range scan.
import {
  bearingTo,
  distanceBetween,
  nearestTo,
  type Point,
  pointAt,
  type Pose,
  seenFrom,
} from '../../core/geometry';
import { clamp, lerp, turnBetween } from '../../core/maths';
import { THROTTLE_STOP } from '../sim/boatSpec';
import type { Order } from '../sim/commands';
import { findRoute, type Waters } from '../sim/lanes';
import { isWayOpen, openHeading } from '../sim/openWay';
import type { Readings } from '../sim/readings';

const LOOKAHEAD = { metres: 150, marginTiles: 1 };
const STOPPING_LOOKAHEAD = { metres: 90, marginTiles: 0 };
const FULL_RUDDER_DEGREES = 14;
const SHARP_TURN_DEGREES = 70;

/** A mine this near the track ahead, or just astern, is passed under. */
const MINE_ZONE = { aheadMetres: 170, asternMetres: 35, sideMetres: 45 };

/** A neutral's hull reaches this far from its mark on the scan, counting the way that it is making. */
const TRAFFIC = { aheadMetres: 150, asternMetres: 100, berthMetres: 170 };

export interface Passage {
  goal: Point;
  throttle: number;
}

export function sail(
  waters: Waters,
  readings: Readings,
  passage: Passage,
): { rudder: number; orders: Order[] } {
  const { pose } = readings;
  const { waypoint } = findRoute(waters, pose, passage.goal);
  const look = {
    ...LOOKAHEAD,
    metres: Math.min(LOOKAHEAD.metres, distanceBetween(pose, waypoint)),
  };
  const heading = openHeading(
    waters.chart,
    pose,
    { heading: roundTraffic(readings, bearingTo(pose, waypoint)), side: 1 },
    look,
  );
  const turn = turnBetween(pose.heading, heading);

  let throttle = passage.throttle;
  if (Math.abs(turn) > SHARP_TURN_DEGREES) {
    throttle = Math.min(throttle, THROTTLE_STOP + 2);
  }
  if (!isWayOpen(waters.chart, pose, pose.heading, STOPPING_LOOKAHEAD)) {
    throttle = Math.abs(turn) < FULL_RUDDER_DEGREES ? THROTTLE_STOP + 1 : THROTTLE_STOP;
  }
  const lever: Order = throttle > readings.throttle ? 'faster' : 'slower';
  return {
    rudder: clamp(turn / FULL_RUDDER_DEGREES, -1, 1),
    orders: throttle === readings.throttle ? [] : [lever],
  };
}

/** The point of a neutral's hull that is nearest, taking each for as long as the longest. */
function hullNear(ship: Pose, point: Point): Point {
  const ahead = clamp(seenFrom(ship, point).ahead, -TRAFFIC.asternMetres, TRAFFIC.aheadMetres);
  return pointAt(ship, ship.heading, ahead);
}

export function isWithinBerth(ships: readonly Pose[], point: Point): boolean {
  return ships.some((ship) => distanceBetween(hullNear(ship, point), point) < TRAFFIC.berthMetres);
}

function nearestTraffic({ pose, scan }: Readings): Point | null {
  const hulls = scan.contacts
    .filter(({ kind }) => kind === 'neutral')
    .map((ship) => hullNear(ship, pose));
  return nearestTo(pose, hulls);
}

function roundTraffic(readings: Readings, heading: number): number {
  const hull = nearestTraffic(readings);
  const metres = hull ? distanceBetween(readings.pose, hull) : Infinity;
  if (!hull || metres > TRAFFIC.berthMetres) {
    return heading;
  }
  const bearing = bearingTo(readings.pose, hull);
  const off = turnBetween(bearing, heading);
  const berthDegrees = lerp(150, 40, metres / TRAFFIC.berthMetres);
  return Math.abs(off) < berthDegrees ? bearing + (off < 0 ? -1 : 1) * berthDegrees : heading;
}

export function isAmongMines(pose: Pose, mines: readonly Point[]): boolean {
  return mines.some((mine) => {
    const { ahead, right } = seenFrom(pose, mine);
    return (
      ahead < MINE_ZONE.aheadMetres &&
      ahead > -MINE_ZONE.asternMetres &&
      Math.abs(right) < MINE_ZONE.sideMetres
    );
  });
}
