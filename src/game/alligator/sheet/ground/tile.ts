import type { Point } from '../../../core/geometry';
import { scatter } from '../../scatter';

/** Dots are the pixels of the device. */
export const TILE_DOTS = 192;

/** One square of a sheet at one scale. */
export interface Tile {
  column: number;
  row: number;
  metresPerPixel: number;
  dotsPerPixel: number;
}

export function metresPerDot(tile: Tile): number {
  return tile.metresPerPixel / tile.dotsPerPixel;
}

export interface Spot extends Point {
  /** The same spot in metres. */
  point: Point;
  /** From 0 up to 1, and the same whichever tile asks. */
  luck: number;
}

export interface Lattice {
  spacing: number;
  /** The share of the spacing by which a spot may stray. */
  jitter: number;
  /** How far a mark reaches from its spot, so that the next tile draws its share. */
  reach: number;
}

/** Visits staggered spots, in pixels from the corner of the chart. */
export function forEachSpot(tile: Tile, lattice: Lattice, visit: (spot: Spot) => void): void {
  const { spacing, jitter, reach } = lattice;
  const side = TILE_DOTS / tile.dotsPerPixel;
  const first = (index: number): number => Math.floor((index * side - reach) / spacing - 1);
  const last = (index: number): number => Math.ceil(((index + 1) * side + reach) / spacing);
  for (let row = first(tile.row); row <= last(tile.row); row++) {
    for (let column = first(tile.column); column <= last(tile.column); column++) {
      const x = (column + (row & 1) / 2 + (scatter(column, row, 1) - 0.5) * jitter) * spacing;
      const y = (row + (scatter(column, row, 2) - 0.5) * jitter) * spacing;
      const point = { x: x * tile.metresPerPixel, y: y * tile.metresPerPixel };
      visit({ x, y, point, luck: scatter(column, row, 3) });
    }
  }
}
