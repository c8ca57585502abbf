import { MARKERS } from '../../levels/map';
import type { Picture } from '../../levels/pictures/picture';
import { BEACH_BAND, bandOf, groundUnder } from '../map/ground';
import { type Paint, STRANGE_INK } from './inks';

/** The cells around a patch that its edge is smoothed with. */
export const MARGIN_CELLS = 4;
/** The share of a tile's own value in what is shown of it, so that not even one tile of land is lost. */
const OWN_SHARE = 0.42;
const ROUGHNESS_METRES = 16;
/** Light from the north-west, as on maps, for each metre that the ground rises across a cell. */
const LIGHT_PER_METRE = { land: 0.022, water: 0.003 };
const MOST_LIGHT = 0.35;

/** A square of the map, with each value softened, row by row. */
export interface Cells {
  side: number;
  /** Above a half on land. */
  land: Float32Array;
  /** The share of false land. */
  feigned: Float32Array;
  /** An index of the palette's terrain. */
  band: Float32Array;
  /** Red, green and blue of the water, and of the land. Each runs on under the other. */
  water: Float32Array[];
  ground: Float32Array[];
}

function blurred(values: Float32Array, side: number): Float32Array {
  const result = values.slice();
  for (let cell = side + 1; cell < values.length - side - 1; cell++) {
    const around = values[cell - 1] + values[cell + 1] + values[cell - side] + values[cell + side];
    result[cell] = (values[cell] + around) / 5;
  }
  return result;
}

function softened(values: Float32Array, side: number): Float32Array {
  return blurred(blurred(values, side), side);
}

/** From 0 to 1, and the same whenever a tile is painted again. */
function grainOf(pixel: number): number {
  const mixed = Math.imul(pixel ^ (pixel >>> 7), 0x9e3779b1);
  return (Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b) >>> 24) / 255;
}

function keepIslets(exact: Float32Array, side: number): Float32Array {
  return softened(exact, side).map((share, cell) => {
    const isLost = Math.abs(share - exact[cell]) > 1 - OWN_SHARE;
    return isLost ? share + (exact[cell] - share) * (1 - OWN_SHARE) : share;
  });
}

/** Takes the map's column and row for each of the square's. */
export function readCells(
  picture: Picture,
  paints: readonly Paint[],
  columns: readonly number[],
  rows: readonly number[],
): Cells {
  const side = columns.length;
  const create = (): Float32Array => new Float32Array(side * side);
  const [land, feigned, band, metres] = [create(), create(), create(), create()];
  const water = [create(), create(), create()];
  const ground = [create(), create(), create()];
  const byColour = new Map(paints.map((paint) => [paint.colour, paint]));
  for (let cell = 0; cell < land.length; cell++) {
    const pixel = rows[Math.floor(cell / side)] * picture.width + columns[cell % side];
    const own = picture.colours[pixel];
    const colour = MARKERS.has(own) ? groundUnder(picture, pixel) : own;
    const paint = byColour.get(colour);
    const ink = paint?.ink ?? STRANGE_INK;
    const isWater = paint?.kind === 'water';
    const height = paint?.metres ?? 0;
    land[cell] = isWater ? 0 : 1;
    feigned[cell] = paint?.kind === 'falseLand' ? 1 : 0;
    band[cell] = bandOf(colour) ?? BEACH_BAND;
    metres[cell] = isWater ? -height : height + Math.min(height, ROUGHNESS_METRES) * grainOf(pixel);
    for (let channel = 0; channel < 3; channel++) {
      water[channel][cell] = (isWater ? ink : paints[BEACH_BAND - 1].ink)[channel];
      ground[channel][cell] = (isWater ? paints[BEACH_BAND].ink : ink)[channel];
    }
  }
  const relief = softened(metres, side);
  const lit = (inks: Float32Array, perMetre: number): Float32Array => {
    const result = blurred(inks, side);
    for (let cell = side + 1; cell < result.length - side - 1; cell++) {
      const rise = (relief[cell + side + 1] - relief[cell - side - 1]) / 2;
      result[cell] *= 1 + Math.min(MOST_LIGHT, Math.max(-MOST_LIGHT, rise * perMetre));
    }
    return result;
  };
  return {
    side,
    land: keepIslets(land, side),
    feigned: blurred(feigned, side),
    band: softened(band, side),
    water: water.map((inks) => lit(inks, LIGHT_PER_METRE.water)),
    ground: ground.map((inks) => lit(inks, LIGHT_PER_METRE.land)),
  };
}
