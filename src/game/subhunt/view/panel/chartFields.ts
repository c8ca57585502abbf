// The chart's tiles as smooth fields, for its picture to be shaded from.
import { clamp, lerp } from '../../../core/maths';
import { between, createRandom } from '../../../core/random';
import type { Chart } from '../../sim/chart';

/** Added to the land, whose few steps of height would otherwise leave flat tables. */
const ROUGHNESS_METRES = 22;

/** A value at a pixel, and how fast it changes from one pixel to the next. */
interface Sample {
  value: number;
  east: number;
  south: number;
}

/** Applies `combine` to each tile and its four neighbours. */
export function filtered(
  { width, height }: Chart,
  values: Float32Array,
  combine: (own: number, northWestSum: number, southEastSum: number) => number,
): Float32Array {
  return values.map((own, tile) => {
    const column = tile % width;
    const west = column > 0 ? values[tile - 1] : own;
    const east = column < width - 1 ? values[tile + 1] : own;
    const north = tile >= width ? values[tile - width] : own;
    const south = tile < width * (height - 1) ? values[tile + width] : own;
    return combine(own, north + west, south + east);
  });
}

export function blurred(chart: Chart, values: Float32Array): Float32Array {
  const mean = (own: number, before: number, after: number): number => (own + before + after) / 5;
  return filtered(chart, filtered(chart, values, mean), mean);
}

/** Above a half on land. Blurred to hide the grid, but never so far that an islet sinks. */
export function landShares(chart: Chart): Float32Array {
  const mask = Float32Array.from(chart.elevation, (metres) => (metres >= 0 ? 1 : 0));
  return blurred(chart, mask).map((share, tile) => {
    const isLost = Math.abs(share - mask[tile]) > 0.62;
    return isLost ? lerp(share, mask[tile], 0.6) : share;
  });
}

export function roughHeights(chart: Chart): Float32Array {
  const random = createRandom(chart.width);
  return Float32Array.from(chart.elevation, (metres) =>
    metres > 0 ? metres + between(random, 0, ROUGHNESS_METRES) : metres,
  );
}

/** A value for each tile, read between the tiles. */
export class Field {
  readonly #chart: Chart;
  readonly #pixelsPerTile: number;
  readonly #values: Float32Array;
  readonly #sample: Sample = { value: 0, east: 0, south: 0 };

  constructor(chart: Chart, pixelsPerTile: number, values: Float32Array) {
    this.#chart = chart;
    this.#pixelsPerTile = pixelsPerTile;
    this.#values = values;
  }

  /** Returns the same object each time, since it is called for millions of pixels. */
  at(pixelX: number, pixelY: number): Sample {
    const values = this.#values;
    const sample = this.#sample;
    const pixelsPerTile = this.#pixelsPerTile;
    const { width, height } = this.#chart;
    const x = clamp((pixelX + 0.5) / pixelsPerTile - 0.5, 0, width - 1);
    const y = clamp((pixelY + 0.5) / pixelsPerTile - 0.5, 0, height - 1);
    const column = Math.floor(x);
    const row = Math.floor(y);
    const tile = row * width + column;
    const right = column < width - 1 ? 1 : 0;
    const below = tile + (row < height - 1 ? width : 0);
    const upperStep = values[tile + right] - values[tile];
    const lowerStep = values[below + right] - values[below];
    const upper = values[tile] + upperStep * (x - column);
    const lower = values[below] + lowerStep * (x - column);
    sample.value = lerp(upper, lower, y - row);
    sample.east = lerp(upperStep, lowerStep, y - row) / pixelsPerTile;
    sample.south = (lower - upper) / pixelsPerTile;
    return sample;
  }
}

/** How much of a pixel is covered by the line where a field crosses `level`. */
export function lineCover(
  { value, east, south }: Sample,
  level: number,
  halfWidth: number,
): number {
  const slope = Math.sqrt(east * east + south * south);
  return slope > 0 ? clamp(halfWidth + 0.5 - Math.abs(value - level) / slope, 0, 1) : 0;
}
