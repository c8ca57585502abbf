import type { Point } from '../../../core/geometry';
import { clamp, lerp } from '../../../core/maths';
import type { Picture } from '../../levels/pictures/picture';
import { BEACH_BAND } from '../map/ground';
import { type Cells, MARGIN_CELLS, readCells } from './cells';
import type { Paint } from './inks';

export const PATCH_PIXELS = 128;

/** A map that is shown small is read only at every few tiles. */
export const LEAST_PIXELS_PER_CELL = 2;
const COAST = { ink: [250, 240, 200], halfWidth: 0.6, opacity: 0.9 };
const CONTOUR = { ink: [130, 210, 225], halfWidth: 0.4, opacity: 0.2 };
/** False land is striped, since a climate's real land may have much its colour. The pitch divides a patch. */
const STRIPES = { pitch: 8, width: 3, light: 0.6 };

/** Where the pixel at hand lies: the cell to its north-west, and its share of the way to the next. */
class Probe {
  cell = 0;
  east = 0.5;
  south = 0.5;
  readonly #side: number;
  readonly #pixelsPerCell: number;

  constructor(side: number, pixelsPerCell: number) {
    this.#side = side;
    this.#pixelsPerCell = pixelsPerCell;
  }

  moveTo(x: number, y: number): void {
    const column = (x + 0.5) / this.#pixelsPerCell - 0.5 + MARGIN_CELLS;
    const row = (y + 0.5) / this.#pixelsPerCell - 0.5 + MARGIN_CELLS;
    this.east = column - Math.floor(column);
    this.south = row - Math.floor(row);
    this.cell = Math.floor(row) * this.#side + Math.floor(column);
  }

  read(values: Float32Array): number {
    const { cell, east } = this;
    const below = cell + this.#side;
    const upper = values[cell] + (values[cell + 1] - values[cell]) * east;
    const lower = values[below] + (values[below + 1] - values[below]) * east;
    return upper + (lower - upper) * this.south;
  }

  /** How much of the pixel is covered by a line along which the values are `off` less. */
  cover(values: Float32Array, off: number, halfWidth: number): number {
    const { cell } = this;
    const below = cell + this.#side;
    const across = values[cell + 1] - values[cell];
    const twist = values[below + 1] - values[below] - across;
    const eastwards = across + twist * this.south;
    const southwards = values[below] - values[cell] + twist * this.east;
    const slope = Math.sqrt(eastwards * eastwards + southwards * southwards) / this.#pixelsPerCell;
    return slope > 0 ? Math.min(1, Math.max(0, halfWidth + 0.5 - Math.abs(off) / slope)) : 0;
  }
}

function shadeCells(cells: Cells, pixelsPerCell: number): ImageData {
  const { side, land, feigned, band, water, ground } = cells;
  const probe = new Probe(side, pixelsPerCell);
  const image = new ImageData(PATCH_PIXELS, PATCH_PIXELS);
  const { data } = image;
  for (let y = 0; y < PATCH_PIXELS; y++) {
    for (let x = 0; x < PATCH_PIXELS; x++) {
      probe.moveTo(x, y);
      const shore = probe.read(land) - 0.5;
      const level = probe.read(band);
      const coast = COAST.opacity * probe.cover(land, shore, COAST.halfWidth);
      const hasContours = shore < 0 && level < BEACH_BAND - 1;
      const contour = hasContours
        ? probe.cover(band, level - Math.floor(level) - 0.5, CONTOUR.halfWidth)
        : 0;
      const isStriped =
        shore > 0 && (x + y) % STRIPES.pitch < STRIPES.width && probe.read(feigned) > 0.25;
      const inks = shore > 0 ? ground : water;
      const index = 4 * (y * PATCH_PIXELS + x);
      for (let channel = 0; channel < 3; channel++) {
        let ink = probe.read(inks[channel]) * (isStriped ? STRIPES.light : 1);
        if (contour > 0 || coast > 0) {
          ink = lerp(ink, CONTOUR.ink[channel], contour * CONTOUR.opacity);
          ink = lerp(ink, COAST.ink[channel], coast);
        }
        data[index + channel] = ink;
      }
      data[index + 3] = 255;
    }
  }
  return image;
}

/** Paints a square of the chart. `corner` is in pixels from the map's own, at this scale. */
export function shadePatch(
  picture: Picture,
  paints: readonly Paint[],
  pixelsPerTile: number,
  corner: Point,
): ImageData {
  const pixelsPerCell = Math.max(LEAST_PIXELS_PER_CELL, pixelsPerTile);
  const side = PATCH_PIXELS / pixelsPerCell + 2 * MARGIN_CELLS;
  const tilesAlong = (start: number, tiles: number): number[] =>
    Array.from({ length: side }, (_, cell) => {
      const middle = start + (cell - MARGIN_CELLS + 0.5) * pixelsPerCell;
      return clamp(Math.floor(middle / pixelsPerTile), 0, tiles - 1);
    });
  const columns = tilesAlong(corner.x, picture.width);
  const rows = tilesAlong(corner.y, picture.height);
  return shadeCells(readCells(picture, paints, columns, rows), pixelsPerCell);
}
