import { distanceBetween, type Point } from '../../core/geometry';
import { type Chart, isLineClear, TILE_METRES, tileCentre } from '../sim/chart';
import { LANE_MARGIN_TILES, MAX_VERTICES } from '../sim/lanes';

const CANDIDATES_ACROSS = 110;
const OPEN_WATER_VERTICES = 40;
/** Room beyond this many tiles makes a place no better. */
const AMPLE_TILES = 14;

/**
 * Vertices for a map that has none: an even spread over open water, then one in each pocket that
 * sees no other, then one wherever it joins two groups that could not reach each other.
 */
export function placeVertices(chart: Chart): Point[] {
  const { candidates, spacingMetres } = survey(chart);
  const placed: { point: Point; group: number }[] = [];
  const groupsSeenFrom = (point: Point): Set<number> => {
    const seen = new Set<number>();
    for (const { group, point: vertex } of placed) {
      if (!seen.has(group) && isLineClear(chart, point, vertex, LANE_MARGIN_TILES)) {
        seen.add(group);
      }
    }
    return seen;
  };
  const placeWhere = (most: number, isWanted: (point: Point) => boolean): void => {
    for (const point of candidates) {
      if (placed.length < most && isWanted(point)) {
        const joined = groupsSeenFrom(point);
        const group = placed.length;
        for (const vertex of placed.filter((each) => joined.has(each.group))) {
          vertex.group = group;
        }
        placed.push({ point, group });
      }
    }
  };
  placeWhere(OPEN_WATER_VERTICES, (point) =>
    placed.every((vertex) => distanceBetween(point, vertex.point) >= spacingMetres),
  );
  placeWhere(MAX_VERTICES, (point) => groupsSeenFrom(point).size !== 1);
  placeWhere(MAX_VERTICES, (point) => groupsSeenFrom(point).size > 1);
  return placed.map((vertex) => vertex.point);
}

/** Places with room for a ship, the roomiest first, and the spacing that spreads vertices over them. */
function survey({ width, height, clearance }: Chart): {
  candidates: Point[];
  spacingMetres: number;
} {
  const stride = Math.ceil(Math.max(width, height) / CANDIDATES_ACROSS);
  const places: { point: Point; room: number }[] = [];
  for (let row = 0; row < height; row += stride) {
    for (let column = 0; column < width; column += stride) {
      const toEdge = Math.min(column, row, width - 1 - column, height - 1 - row);
      const room = Math.min(AMPLE_TILES, toEdge / 1.5, clearance[row * width + column]);
      if (room > LANE_MARGIN_TILES + 2) {
        places.push({ point: tileCentre(column, row), room });
      }
    }
  }
  return {
    candidates: places.sort((one, other) => other.room - one.room).map((place) => place.point),
    spacingMetres: stride * TILE_METRES * Math.sqrt(places.length / OPEN_WATER_VERTICES) * 1.15,
  };
}
