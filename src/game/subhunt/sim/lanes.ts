import { distanceBetween, type Point } from '../../core/geometry';
import { type Chart, clearanceAt, isLineClear } from './chart';

export const MAX_VERTICES = 64;

/** A lane keeps this far from land. */
export const LANE_MARGIN_TILES = 3;

/** Less than a lane's, so that the next vertex comes into view before this one is reached. */
const APPROACH_MARGIN_TILES = 2;

/** The chart with its sea lanes: all that a mission holds that never changes. */
export interface Waters {
  chart: Chart;
  vertices: readonly Point[];
  /** Floyd's table: the shortest way from each vertex to each other one, or Infinity. */
  metres: readonly (readonly number[])[];
}

export function surveyWaters(chart: Chart, vertices: readonly Point[]): Waters {
  const metres = vertices.map((from) =>
    vertices.map((to) =>
      isLineClear(chart, from, to, LANE_MARGIN_TILES) ? distanceBetween(from, to) : Infinity,
    ),
  );
  for (let via = 0; via < vertices.length; via++) {
    for (const row of metres) {
      for (let to = 0; to < vertices.length; to++) {
        row[to] = Math.min(row[to], row[via] + metres[via][to]);
      }
    }
  }
  return { chart, vertices, metres };
}

export interface Route {
  /** Where to steer for now. */
  waypoint: Point;
  /** The whole way, or Infinity if the lanes know none. */
  metres: number;
}

/** Something close inshore is reached by a line that is as close inshore. */
function canSail(chart: Chart, from: Point, to: Point): boolean {
  const room = Math.min(clearanceAt(chart, from), clearanceAt(chart, to)) - 1;
  return isLineClear(chart, from, to, Math.max(0, Math.min(APPROACH_MARGIN_TILES, room)));
}

export function findRoute({ chart, vertices, metres }: Waters, from: Point, goal: Point): Route {
  if (canSail(chart, from, goal)) {
    return { waypoint: goal, metres: distanceBetween(from, goal) };
  }
  const lastLegs = vertices.map((vertex) =>
    canSail(chart, vertex, goal) ? distanceBetween(vertex, goal) : Infinity,
  );
  let best: Route = { waypoint: goal, metres: Infinity };
  vertices.forEach((vertex, entry) => {
    let onward = Infinity;
    for (let exit = 0; exit < lastLegs.length; exit++) {
      onward = Math.min(onward, metres[entry][exit] + lastLegs[exit]);
    }
    const total = distanceBetween(from, vertex) + onward;
    if (total < best.metres && canSail(chart, from, vertex)) {
      best = { waypoint: vertex, metres: total };
    }
  });
  return best;
}
