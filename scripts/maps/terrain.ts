import { createNoise2D, type NoiseFunction2D } from 'simplex-noise';
import { clamp, lerp } from '../../src/game/core/maths';
import { between, createRandom } from '../../src/game/core/random';
import type { Band, Knot, MapDesign } from './design';

const ROUGHNESS = [
  { tiles: 34, amount: 4.5 },
  { tiles: 13, amount: 2.2 },
  { tiles: 5, amount: 0.7 },
];

const WALL = { metres: 2, footMetres: 26 };

/** Tiles inland from the edge of one stretch of a band; negative at sea. */
function insideStretch(x: number, y: number, from: Knot, to: Knot): number {
  const [east, south] = [to[0] - from[0], to[1] - from[1]];
  const along = ((x - from[0]) * east + (y - from[1]) * south) / (east * east + south * south || 1);
  const share = clamp(along, 0, 1);
  const distance = Math.hypot(x - from[0] - east * share, y - from[1] - south * share);
  return lerp(from[2], to[2], share) - distance;
}

function insideBand(x: number, y: number, knots: Band): number {
  return Math.max(
    ...knots.map((knot, index) => insideStretch(x, y, knot, knots[index + 1] ?? knot)),
  );
}

function warp(noise: NoiseFunction2D, x: number, y: number): number {
  return ROUGHNESS.reduce(
    (sum, { tiles, amount }) => sum + amount * noise(x / tiles, y / tiles),
    0,
  );
}

/** Gives the metres above the sea at any tile of a design. */
export function createTerrain(design: MapDesign): (x: number, y: number) => number {
  const { channels = [], walls = [] } = design;
  const random = createRandom(design.seed);
  const [eastward, southward, relief] = [0, 1, 2].map(() =>
    createNoise2D(() => between(random, 0, 1)),
  );
  return (x, y) => {
    const warpedX = x + warp(eastward, x, y);
    const warpedY = y + warp(southward, x, y);
    const unevenness = 1 + 0.35 * relief(x / 26, y / 26);
    const ashore = Math.min(...channels.map((channel) => -insideBand(warpedX, warpedY, channel)));
    const ridges = design.ridges.map(({ knots, steepness }) => {
      const inland = Math.min(ashore, insideBand(warpedX, warpedY, knots));
      // The first tile of land is always beach.
      const height = Math.max(0, inland - 0.8) * steepness;
      return (inland >= 0 ? height : inland * design.shelf - 8) * unevenness;
    });
    const built = walls.map((wall) => {
      const inside = insideBand(x, y, wall);
      return inside >= 0 ? WALL.metres : inside * design.shelf - WALL.footMetres;
    });
    return Math.max(...ridges, ...built);
  };
}
