import { createNoise2D } from 'simplex-noise';
import { centreOf, type Grid, sample } from '../../src/game/alligator/chart/grid';
import { toPosition } from '../../src/game/alligator/chart/projection';
import { between, createRandom } from '../../src/game/core/random';
import type { Frame } from './frame';
import { gridOf } from './raster';

/** One rough scale for all sheets, so that those that overlap get the same noise. */
const METRES_PER_DEGREE = { north: 111_000, east: 90_000 };

/** Noise that is this much wider than a cell is worked out on a coarser grid, for speed. */
const SAMPLES_PER_FEATURE = 10;

export interface Texture {
  seed: number;
  /** The size of the largest features. Each further octave is half as large and half as strong. */
  metres: number;
  octaves: number;
}

/** From about -1 to 1. */
export function noiseOver(frame: Frame, { seed, metres, octaves }: Texture): Grid {
  const random = createRandom(seed);
  const simplex = createNoise2D(() => between(random, 0, 1));
  const cellMetres = Math.max(frame.cellMetres, metres / 2 ** (octaves - 1) / SAMPLES_PER_FEATURE);
  const scale = frame.cellMetres / cellMetres;
  const shape = {
    columns: Math.ceil(frame.columns * scale) + 1,
    rows: Math.ceil(frame.rows * scale) + 1,
    cellMetres,
  };
  const coarse = gridOf(shape, (cell) => {
    const { latitude, longitude } = toPosition(frame, centreOf(shape, cell));
    const east = (longitude * METRES_PER_DEGREE.east) / metres;
    const north = (latitude * METRES_PER_DEGREE.north) / metres;
    let sum = 0;
    for (let frequency = 1; frequency < 1 << octaves; frequency *= 2) {
      sum += simplex(east * frequency, north * frequency) / frequency;
    }
    return sum;
  });
  return gridOf(frame, (cell) => sample(coarse, centreOf(frame, cell)));
}
