import {
  distanceBetween,
  nearestTo,
  type Point,
  type Pose,
  seenFrom,
} from '../../../core/geometry';
import { between, type Random } from '../../../core/random';
import { type Chart, isLineClear } from '../../sim/chart';
import type { Waters } from '../../sim/lanes';
import { rankedBy } from '../rankedBy';
import type { Scale } from '../scales';
import { metresToEdge, QUIET_METRES, shelterAt } from './sites';

const APART_METRES = 900;
const LINE_OF_FIRE = { aheadMetres: 1800, sideMetres: 260 };

const INTEREST = { lookMetres: 1500, metresForShelter: 130, fromEdgeMetres: 1100, luckMetres: 500 };

/** What a place is worth in metres of sailing: land round it is scenery and cover, and the map's edge is neither. */
function interestOf(random: Random, chart: Chart, place: Point): number {
  return (
    INTEREST.metresForShelter * shelterAt(chart, place, INTEREST.lookMetres) +
    2 * Math.min(INTEREST.fromEdgeMetres, metresToEdge(chart, place)) +
    between(random, 0, INTEREST.luckMetres)
  );
}

/** A civilian that lay behind the first target would make the first shot a risk. */
function crowdsTheStart(chart: Chart, start: Pose, place: Point): boolean {
  const { ahead, right } = seenFrom(start, place);
  const isInLine =
    ahead > 0 && ahead < LINE_OF_FIRE.aheadMetres && Math.abs(right) < LINE_OF_FIRE.sideMetres;
  return (
    distanceBetween(start, place) < QUIET_METRES || (isInLine && isLineClear(chart, start, place))
  );
}

/**
 * The vertices at which the forces lie, in the order of sailing, or null if the lanes have no room.
 * The last is the stronghold's, and each of the rest goes where it lengthens the way least.
 */
export function findStations(
  random: Random,
  { chart, vertices, metres }: Waters,
  start: Pose,
  { forces, voyageMetres }: Scale,
): Point[] | null {
  const first = vertices.indexOf(nearestTo(start, vertices) ?? vertices[0]);
  const interest = vertices.map((vertex) => interestOf(random, chart, vertex));
  const way = [first];
  const isFree = (vertex: number): boolean =>
    !crowdsTheStart(chart, start, vertices[vertex]) &&
    way.every((taken) => metres[taken][vertex] >= APART_METRES);
  const free = (): number[] => [...vertices.keys()].filter(isFree);

  const ends = rankedBy(
    free(),
    (vertex) => interest[vertex] - 2 * Math.abs(metres[first][vertex] - voyageMetres),
  );
  way.push(...ends.slice(0, 1));
  for (let placed = 0; placed < forces; placed++) {
    const insertions = free().flatMap((vertex) =>
      way.slice(1).map((to, leg) => {
        const detour = metres[way[leg]][vertex] + metres[vertex][to] - metres[way[leg]][to];
        return { vertex, leg, merit: interest[vertex] - 2 * detour };
      }),
    );
    const best = rankedBy(insertions, ({ merit }) => merit).at(0);
    if (!best) {
      return null;
    }
    way.splice(best.leg + 1, 0, best.vertex);
  }
  return way.slice(1).map((vertex) => vertices[vertex]);
}
