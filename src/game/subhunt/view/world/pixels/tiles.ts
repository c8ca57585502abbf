// Square textures that wrap on both axes, made from a seed.
import { between, createRandom } from '../../../../core/random';

export interface Tile {
  /** The side is two to this power. */
  bits: number;
  values: Float32Array;
}

/** Reads between the texels, anywhere on the endless plane. */
export function sample({ bits, values }: Tile, u: number, v: number): number {
  const mask = (1 << bits) - 1;
  const column = Math.floor(u);
  const row = Math.floor(v);
  const across = u - column;
  const left = column & mask;
  const right = (column + 1) & mask;
  const upper = (row & mask) << bits;
  const lower = ((row + 1) & mask) << bits;
  const above = values[upper + left] + (values[upper + right] - values[upper + left]) * across;
  const below = values[lower + left] + (values[lower + right] - values[lower + left]) * across;
  return above + (below - above) * (v - row);
}

/** Shifts and scales the values to a mean of 0 and a standard deviation of 1. */
function standardise(tile: Tile): Tile {
  const { values } = tile;
  let sum = 0;
  let squares = 0;
  for (const value of values) {
    sum += value;
    squares += value * value;
  }
  const mean = sum / values.length;
  const deviation = Math.sqrt(squares / values.length - mean * mean);
  for (let index = 0; index < values.length; index++) {
    values[index] = (values[index] - mean) / deviation;
  }
  return tile;
}

export interface Spectrum {
  seed: number;
  bits: number;
  /** The longest and the shortest wave, in cycles across the tile. */
  cycles: readonly [number, number];
  /** 0 gives all lengths the same weight; 1 makes a wave of half the length half as strong. */
  falloff: number;
  waveCount: number;
}

/** A sum of cosines. Each fits the tile a whole number of times, so the sum wraps. */
export function createTile({ seed, bits, cycles, falloff, waveCount }: Spectrum): Tile {
  const random = createRandom(seed);
  const side = 1 << bits;
  const cosine = Float32Array.from({ length: side }, (_, step) =>
    Math.cos((2 * Math.PI * step) / side),
  );
  const values = new Float32Array(side * side);
  for (let wave = 0; wave < waveCount; wave++) {
    const frequency = cycles[0] * (cycles[1] / cycles[0]) ** (wave / waveCount);
    // The golden angle spreads the directions evenly at every length.
    const direction = wave * 2.39996 + between(random, -0.3, 0.3);
    const across = Math.round(frequency * Math.cos(direction));
    const down = Math.round(frequency * Math.sin(direction));
    const strength = frequency ** -falloff;
    const phase = Math.floor(between(random, 0, side));
    for (let row = 0; row < side; row++) {
      const start = row * side;
      const rowPhase = phase + down * row;
      for (let column = 0; column < side; column++) {
        values[start + column] += strength * cosine[(rowPhase + across * column) & (side - 1)];
      }
    }
  }
  return standardise({ bits, values });
}

/** Makes a tile the first time that it is asked for. */
export function lazyTile(spectrum: Spectrum): () => Tile {
  let tile: Tile | undefined;
  return () => (tile ??= createTile(spectrum));
}

/** A number from 0 up to 1 that looks random, but is always the same for two whole numbers. */
export function scatter(one: number, other: number): number {
  let bits = Math.imul(one, 0x27d4eb2d) ^ Math.imul(other + 0x3c6ef372, 0x165667b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits >>> 8) / 0x1000000;
}
