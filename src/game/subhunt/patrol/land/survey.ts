import { createNoise2D, type NoiseFunction2D } from 'simplex-noise';
import { clamp, lerp } from '../../../core/maths';
import { between, createRandom } from '../../../core/random';
import type { Band, Extent, Knot, Landscape } from './design';

const ROUGHNESS = [
  { tiles: 34, amount: 4.5 },
  { tiles: 13, amount: 2.2 },
  { tiles: 5, amount: 0.7 },
];

const RELIEF = { tiles: 26, amount: 0.35 };
const SHORE = { beachTiles: 0.8, footMetres: 8 };
const WALL = { metres: 2, footMetres: 26 };

/** Tiles inland from the edge of one stretch of a band; negative at sea. */
function insideStretch(x: number, y: number, from: Knot, to: Knot): number {
  const east = to[0] - from[0];
  const south = to[1] - from[1];
  const along = ((x - from[0]) * east + (y - from[1]) * south) / (east * east + south * south || 1);
  const share = clamp(along, 0, 1);
  const offEast = x - from[0] - east * share;
  const offSouth = y - from[1] - south * share;
  return lerp(from[2], to[2], share) - Math.sqrt(offEast * offEast + offSouth * offSouth);
}

function insideBand(x: number, y: number, knots: Band): number {
  let inside = -Infinity;
  for (let index = 0; index < knots.length; index++) {
    const next = knots[Math.min(index + 1, knots.length - 1)];
    inside = Math.max(inside, insideStretch(x, y, knots[index], next));
  }
  return inside;
}

function warp(noise: NoiseFunction2D, x: number, y: number): number {
  let sum = 0;
  for (const { tiles, amount } of ROUGHNESS) {
    sum += amount * noise(x / tiles, y / tiles);
  }
  return sum;
}

function slope(inland: number, steepness: number, shelf: number): number {
  return inland >= 0
    ? Math.max(0, inland - SHORE.beachTiles) * steepness
    : inland * shelf - SHORE.footMetres;
}

/** The metres above the sea of each tile, row by row. The seed roughens the shores. */
export function survey(
  landscape: Landscape,
  seed: number,
  { width, height }: Extent,
): Float64Array {
  const { ridges, channels = [], islets = [], walls = [], shelf } = landscape;
  const random = createRandom(seed);
  const [eastward, southward, relief] = [0, 1, 2].map(() =>
    createNoise2D(() => between(random, 0, 1)),
  );

  const naturalAt = (x: number, y: number): number => {
    let ashore = Infinity;
    for (const channel of channels) {
      ashore = Math.min(ashore, -insideBand(x, y, channel));
    }
    let metres = -Infinity;
    for (const { knots, steepness } of ridges) {
      metres = Math.max(metres, slope(Math.min(ashore, insideBand(x, y, knots)), steepness, shelf));
    }
    for (const { knots, steepness } of islets) {
      metres = Math.max(metres, slope(insideBand(x, y, knots), steepness, shelf));
    }
    return metres;
  };

  return new Float64Array(width * height).map((_, tile) => {
    const x = tile % width;
    const y = Math.floor(tile / width);
    const unevenness = 1 + RELIEF.amount * relief(x / RELIEF.tiles, y / RELIEF.tiles);
    let metres = naturalAt(x + warp(eastward, x, y), y + warp(southward, x, y)) * unevenness;
    for (const wall of walls) {
      const inside = insideBand(x, y, wall);
      metres = Math.max(metres, inside >= 0 ? WALL.metres : inside * shelf - WALL.footMetres);
    }
    return metres;
  });
}
