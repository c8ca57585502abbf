// Where on the sea lanes a patrol starts, and where it meets each force. All in metres.
import {
  bearingTo,
  distanceBetween,
  nearestTo,
  type Point,
  pointAt,
  type Pose,
} from '../../../core/geometry';
import { pick, type Random } from '../../../core/random';
import { type Chart, clearanceAt, isLineClear, isOnChart } from '../../sim/chart';
import type { Waters } from '../../sim/lanes';
import { shuffled, times } from '../draw';
import { rankedBy } from '../rankedBy';

/** The first target is nearer than the thickest fog. */
export const FIRST_TARGET_METRES = 480;

const START = { amongOutermost: 6, marginTiles: 4 };
/** No force is near enough to join in the first fight. */
const QUIET_METRES = 1300;
const LANE = { mostMetres: 1400, stepMetres: 100, marginTiles: 6, edgeMetres: 240 };
const HAVEN = { reachMetres: 400, roomTiles: 8, lookMetres: 600 };
const COMPASS = times(16, (point) => point * 22.5);

/** Near an end of the lanes, and facing along a clear one towards the rest. */
export function findStart(random: Random, { chart, vertices, metres }: Waters): Pose | null {
  const remoteness = (vertex: Point): number =>
    metres[vertices.indexOf(vertex)].reduce((sum, each) => sum + each, 0);
  const starts = rankedBy(vertices, remoteness).flatMap((vertex) => {
    const ahead = vertices.filter(
      (other) =>
        distanceBetween(vertex, other) > FIRST_TARGET_METRES &&
        isLineClear(chart, vertex, other, START.marginTiles),
    );
    const inward = rankedBy(ahead, remoteness).at(-1);
    return inward ? [{ ...vertex, heading: Math.round(bearingTo(vertex, inward)) }] : [];
  });
  return starts.length > 0 ? pick(random, starts.slice(0, START.amongOutermost)) : null;
}

/**
 * A chain of vertices, each about `apartMetres` from the last and from all before it, so that a
 * patrol moves on through the map. It is shorter than `count` if the lanes have no room.
 */
export function findStations(
  random: Random,
  { vertices, metres }: Waters,
  start: Point,
  count: number,
  apartMetres: number,
): Point[] {
  const chain = [vertices.indexOf(nearestTo(start, vertices) ?? vertices[0])];
  const isFree = (vertex: number): boolean =>
    distanceBetween(start, vertices[vertex]) >= QUIET_METRES &&
    chain.every((taken) => metres[taken][vertex] >= apartMetres);
  while (chain.length <= count) {
    const fromLast = metres[chain[chain.length - 1]];
    const nearest = rankedBy([...vertices.keys()].filter(isFree), (vertex) => -fromLast[vertex]);
    if (nearest.length === 0) {
      break;
    }
    chain.push(pick(random, nearest.slice(0, 2)));
  }
  return chain.slice(1).map((vertex) => vertices[vertex]);
}

/** A straight stretch of wide water from a station, which keeps away from the start. */
export function findLane(
  random: Random,
  chart: Chart,
  from: Point,
  start: Point,
): { heading: number; metres: number } {
  const isFair = (heading: number, metres: number): boolean => {
    const end = pointAt(from, heading, metres);
    return (
      isOnChart(chart, pointAt(end, heading, LANE.edgeMetres)) &&
      distanceBetween(start, end) >= QUIET_METRES &&
      isLineClear(chart, from, end, Math.min(LANE.marginTiles, clearanceAt(chart, from) - 1))
    );
  };
  const lanes = shuffled(random, COMPASS).map((heading) => {
    let metres = 0;
    while (metres < LANE.mostMetres && isFair(heading, metres + LANE.stepMetres)) {
      metres += LANE.stepMetres;
    }
    return { heading, metres };
  });
  return rankedBy(lanes, ({ metres }) => metres)[0];
}

/** The berth in sight of a station that has land on most sides. */
export function findHaven(chart: Chart, station: Point): Point {
  const shelter = (berth: Point): number =>
    COMPASS.filter(
      (bearing) => !isLineClear(chart, berth, pointAt(berth, bearing, HAVEN.lookMetres)),
    ).length;
  const berths = [HAVEN.reachMetres / 2, HAVEN.reachMetres]
    .flatMap((metres) => COMPASS.map((bearing) => pointAt(station, bearing, metres)))
    .filter((berth) => isOnChart(chart, berth) && clearanceAt(chart, berth) >= HAVEN.roomTiles)
    .filter((berth) => isLineClear(chart, station, berth, START.marginTiles));
  return rankedBy([station, ...berths], shelter)[0];
}
