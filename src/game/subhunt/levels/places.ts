// Where on a chart a thing can be, and where to move one that cannot.
import type { Point } from '../../core/geometry';
import { type Chart, TILE_METRES } from '../sim/chart';
import type { Tile } from './syntax';

export function tileOf({ x, y }: Point): Tile {
  return { column: Math.floor(x / TILE_METRES), row: Math.floor(y / TILE_METRES) };
}

export function nearestTile(
  { width, height }: Chart,
  from: Tile,
  isWanted: (tile: number) => boolean,
): Tile | null {
  let nearest: Tile | null = null;
  let least = Infinity;
  for (let row = 0; row < height; row++) {
    for (let column = 0; column < width; column++) {
      const east = column - from.column;
      const south = row - from.row;
      const squared = east * east + south * south;
      if (squared < least && isWanted(row * width + column)) {
        least = squared;
        nearest = { column, row };
      }
    }
  }
  return nearest;
}

/** 1 for each tile of water. */
function waterIn({ elevation }: Chart): Uint8Array {
  const water = new Uint8Array(elevation.length);
  for (let tile = 0; tile < water.length; tile++) {
    water[tile] = elevation[tile] < 0 ? 1 : 0;
  }
  return water;
}

/** Where the stretch of water that `column` lies in ends. */
function endOfStretch(line: Uint8Array, column: number): number {
  const shore = line.indexOf(0, column);
  return shore < 0 ? line.length : shore;
}

/**
 * 1 for each tile that water joins to `start`. Tiles that touch only at a corner let no boat by.
 * It takes a whole stretch of a row at once, which on a large map is far quicker than by tiles.
 */
export function floodFrom(chart: Chart, start: Tile): Uint8Array {
  const { width, height } = chart;
  const unreached = waterIn(chart);
  const flooded = new Uint8Array(unreached.length);
  const searches = [{ row: start.row, from: start.column, to: start.column + 1 }];
  for (const { row, from, to } of searches) {
    const line = unreached.subarray(row * width, (row + 1) * width);
    const searched = line.subarray(0, to);
    for (let seed = searched.indexOf(1, from); seed >= 0; seed = searched.indexOf(1, seed)) {
      const first = line.lastIndexOf(0, seed) + 1;
      const end = endOfStretch(line, seed);
      line.fill(0, first, end);
      flooded.fill(1, row * width + first, row * width + end);
      const beside = [row - 1, row + 1].filter((other) => other >= 0 && other < height);
      searches.push(...beside.map((other) => ({ row: other, from: first, to: end })));
    }
  }
  return flooded;
}
