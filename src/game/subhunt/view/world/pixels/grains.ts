// The fine texture of the land, seen from the side: crowns of trees, and broken rock.
import { createTile, sample, scatter } from './tiles';

export const GRAIN_BITS = 8;
export const GRAIN_TEXEL_METRES = 0.6;
/** Each level is blurred twice as much as the one before, for land twice as far. */
export const GRAIN_LEVELS = 4;

const SIDE = 1 << GRAIN_BITS;
const AREA = SIDE * SIDE;
const CROWNS = 2600;
const DEVIATION_BYTES = 58;

function indexOf(column: number, row: number): number {
  return (row & (SIDE - 1)) * SIDE + (column & (SIDE - 1));
}

function rock(): Float32Array {
  const tile = createTile({
    seed: 23,
    bits: GRAIN_BITS,
    cycles: [2, 56],
    falloff: 0.55,
    waveCount: 90,
  });
  const ridge = (column: number, row: number): number => Math.abs(sample(tile, column, row));
  return Float32Array.from({ length: AREA }, (_, at) => {
    const column = at % SIDE;
    const row = Math.floor(at / SIDE);
    const facet = ridge(column + 1, row + 1) - ridge(column - 1, row - 1);
    return Math.sqrt(ridge(column, row)) + 0.5 * facet + 0.22 * sample(tile, column * 2, row + 90);
  });
}

function foliage(): Float32Array {
  const values = new Float32Array(AREA);
  for (let crown = 0; crown < CROWNS; crown++) {
    const x = Math.floor(SIDE * scatter(crown, 1));
    const y = Math.floor(SIDE * scatter(crown, 2));
    const radius = 4 + Math.floor(6 * scatter(crown, 3) ** 2);
    const tone = 0.75 * scatter(crown, 4);
    for (let up = -radius; up <= radius; up++) {
      for (let across = -radius; across <= radius; across++) {
        const leaf = scatter(crown + up * SIDE, across);
        if (Math.hypot(across, up * 1.3) < radius * (0.8 + 0.2 * leaf)) {
          values[indexOf(x + across, y + up)] =
            tone + (0.75 * up - 0.15 * across) / radius + 0.3 * leaf;
        }
      }
    }
  }
  return values;
}

function blurred(values: Float32Array, reach: number): Float32Array {
  const pass = (from: Float32Array, across: number, down: number): Float32Array =>
    from.map((value, at) => {
      const column = at % SIDE;
      const row = at >> GRAIN_BITS;
      return (
        (from[indexOf(column - across, row - down)] +
          2 * value +
          from[indexOf(column + across, row + down)]) /
        4
      );
    });
  return pass(pass(values, reach, 0), 0, reach);
}

let grains: Uint8ClampedArray | undefined;

/** Rock at every level, then foliage at every level. Rows count upwards, and 255 is lit. */
export function grainsOfLand(): Uint8ClampedArray {
  if (grains) {
    return grains;
  }
  grains = new Uint8ClampedArray(2 * GRAIN_LEVELS * AREA);
  let start = 0;
  for (let values of [rock(), foliage()]) {
    for (let level = 0; level < GRAIN_LEVELS; level++, start += AREA) {
      const mean = values.reduce((sum, value) => sum + value) / AREA;
      const deviation = Math.sqrt(
        values.reduce((sum, value) => sum + (value - mean) ** 2, 0) / AREA,
      );
      const gain = (DEVIATION_BYTES * (1 - 0.12 * level)) / deviation;
      grains.set(
        values.map((value) => 140 + (value - mean) * gain),
        start,
      );
      values = blurred(values, 1 << level);
    }
  }
  return grains;
}
