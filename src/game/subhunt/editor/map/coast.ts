// The shape of natural land, which the island brush and a new mission's sea share.
import { createNoise2D } from 'simplex-noise';
import { between, createRandom } from '../../../core/random';
import { BEACH_BAND } from './ground';

const SEED = 3;
const LAND_BAND_TILES = 3;
export const WATER_BAND_TILES = 4;

/** How far a coast strays from its line, and over what distance, in tiles. */
const BAYS = { depth: 3.4, width: 19 };
const COVES = { depth: 1.1, width: 7 };
export const MOST_STRAY_TILES = BAYS.depth + COVES.depth;

const random = createRandom(SEED);
const noise = createNoise2D(() => between(random, 0, 1));

export function strayAt(column: number, row: number): number {
  const bay = BAYS.depth * noise(column / BAYS.width, row / BAYS.width);
  const cove = COVES.depth * noise(column / COVES.width, row / COVES.width);
  return bay + cove;
}

/** Takes the tiles from the shore, which are negative at sea. It may lie beyond the palette's bands. */
export function bandInland(tiles: number): number {
  return BEACH_BAND + Math.floor(tiles / (tiles < 0 ? WATER_BAND_TILES : LAND_BAND_TILES));
}
