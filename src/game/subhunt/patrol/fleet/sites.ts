// Where on the sea lanes a patrol starts, and where it meets each force. All in metres.
import { bearingTo, distanceBetween, type Point, pointAt, type Pose } from '../../../core/geometry';
import { pick, type Random } from '../../../core/random';
import { type Chart, clearanceAt, isLineClear, isOnChart, TILE_METRES } from '../../sim/chart';
import type { Waters } from '../../sim/lanes';
import { shuffled, times } from '../draw';
import { rankedBy } from '../rankedBy';

/** Near enough to be made out in fog. */
export const FIRST_TARGET_METRES = 420;

const START = { amongOutermost: 6, marginTiles: 4 };
/** No force is near enough to join in the first fight. */
export const QUIET_METRES = 1300;
const LANE = { mostMetres: 1400, stepMetres: 100, marginTiles: 6, edgeMetres: 400 };
const HAVEN = { reachMetres: 400, roomTiles: 8, lookMetres: 600 };
const COMPASS = times(16, (point) => point * 22.5);

export function metresToEdge({ width, height }: Chart, { x, y }: Point): number {
  return Math.min(x, y, width * TILE_METRES - x, height * TILE_METRES - y);
}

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

/** On how many points of the compass land lies within `metres`. */
export function shelterAt(chart: Chart, place: Point, metres: number): number {
  return COMPASS.filter((bearing) => !isLineClear(chart, place, pointAt(place, bearing, metres)))
    .length;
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
      metresToEdge(chart, end) >= Math.min(LANE.edgeMetres, metresToEdge(chart, from)) &&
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

/** The berth in sight of a station that has land close by on most sides. */
export function findHaven(chart: Chart, station: Point): Point {
  const berths = [HAVEN.reachMetres / 2, HAVEN.reachMetres]
    .flatMap((metres) => COMPASS.map((bearing) => pointAt(station, bearing, metres)))
    .filter((berth) => isOnChart(chart, berth) && clearanceAt(chart, berth) >= HAVEN.roomTiles)
    .filter((berth) => isLineClear(chart, station, berth, START.marginTiles));
  return rankedBy([station, ...berths], (berth) => shelterAt(chart, berth, HAVEN.lookMetres))[0];
}
