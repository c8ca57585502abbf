import type { Point } from '../../../core/geometry';
import { clamp, lerp } from '../../../core/maths';
import type { Picture } from '../../levels/pictures/picture';
import { BEACH_BAND } from '../map/ground';
import { MARGIN_CELLS, readCells } from './cells';
import type { Paint } from './inks';

export const PATCH_PIXELS = 128;

/** A map that is shown small is read only at every few tiles. */
const LEAST_PIXELS_PER_CELL = 2;
const COAST = { ink: [250, 240, 200], halfWidth: 0.6, opacity: 0.9 };
const CONTOUR = { ink: [130, 210, 225], halfWidth: 0.4, opacity: 0.2 };

/** Paints a square of the chart. `corner` is in pixels from the map's own, at this scale. */
export function shadePatch(
  picture: Picture,
  paints: readonly Paint[],
  pixelsPerTile: number,
  corner: Point,
): ImageData {
  const pixelsPerCell = Math.max(LEAST_PIXELS_PER_CELL, pixelsPerTile);
  const tileOf = (pixel: number, cell: number, tiles: number): number => {
    const middle = pixel + (cell - MARGIN_CELLS + 0.5) * pixelsPerCell;
    return clamp(Math.floor(middle / pixelsPerTile), 0, tiles - 1);
  };
  const { side, land, band, water, ground } = readCells(
    picture,
    paints,
    PATCH_PIXELS / pixelsPerCell + 2 * MARGIN_CELLS,
    (column, row) =>
      tileOf(corner.y, row, picture.height) * picture.width +
      tileOf(corner.x, column, picture.width),
  );

  // Where the pixel at hand lies among the cells.
  let cell = 0;
  let east = 0;
  let south = 0;
  const valueOf = (values: Float32Array): number => {
    const upper = lerp(values[cell], values[cell + 1], east);
    const lower = lerp(values[cell + side], values[cell + side + 1], east);
    return lerp(upper, lower, south);
  };
  /** How much of the pixel is covered by a line along which the values are `off` less. */
  const coverOf = (values: Float32Array, off: number, halfWidth: number): number => {
    const across = values[cell + 1] - values[cell];
    const down = values[cell + side] - values[cell];
    const twist = values[cell + side + 1] - values[cell + side] - across;
    const eastwards = across + twist * south;
    const southwards = down + twist * east;
    const slope = Math.sqrt(eastwards * eastwards + southwards * southwards) / pixelsPerCell;
    return slope > 0 ? clamp(halfWidth + 0.5 - Math.abs(off) / slope, 0, 1) : 0;
  };

  const image = new ImageData(PATCH_PIXELS, PATCH_PIXELS);
  const { data } = image;
  for (let y = 0; y < PATCH_PIXELS; y++) {
    const row = (y + 0.5) / pixelsPerCell - 0.5 + MARGIN_CELLS;
    south = row - Math.floor(row);
    for (let x = 0; x < PATCH_PIXELS; x++) {
      const column = (x + 0.5) / pixelsPerCell - 0.5 + MARGIN_CELLS;
      east = column - Math.floor(column);
      cell = Math.floor(row) * side + Math.floor(column);
      const shore = valueOf(land) - 0.5;
      const level = valueOf(band);
      const coast = COAST.opacity * coverOf(land, shore, COAST.halfWidth);
      const hasContour = shore < 0 && level < BEACH_BAND - 1;
      const offContour = level - Math.floor(level) - 0.5;
      const contour = hasContour
        ? CONTOUR.opacity * coverOf(band, offContour, CONTOUR.halfWidth)
        : 0;
      const inks = shore > 0 ? ground : water;
      const index = 4 * (y * PATCH_PIXELS + x);
      for (let channel = 0; channel < 3; channel++) {
        const base = lerp(valueOf(inks[channel]), CONTOUR.ink[channel], contour);
        data[index + channel] = lerp(base, COAST.ink[channel], coast);
      }
      data[index + 3] = 255;
    }
  }
  return image;
}
