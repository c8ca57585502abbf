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

/** 1 for each tile that water joins to `start`. Tiles that touch only at a corner let no boat by. */
export function floodFrom({ width, elevation }: Chart, start: Tile): Uint8Array {
  const flooded = new Uint8Array(elevation.length);
  const queue = new Int32Array(elevation.length);
  let queued = 0;
  const flood = (tile: number): void => {
    if (tile >= 0 && tile < elevation.length && elevation[tile] < 0 && !flooded[tile]) {
      flooded[tile] = 1;
      queue[queued++] = tile;
    }
  };
  flood(start.row * width + start.column);
  for (let next = 0; next < queued; next++) {
    const tile = queue[next];
    flood(tile - width);
    flood(tile + width);
    if (tile % width > 0) {
      flood(tile - 1);
    }
    if (tile % width < width - 1) {
      flood(tile + 1);
    }
  }
  return flooded;
}
