import { clamp, lerp } from '../../../core/maths';
import { between, createRandom } from '../../../core/random';
import { TILE_METRES, type Chart } from '../../sim/chart';
import type { ClimateId, Level } from '../../sim/level';
import { contextOf, createCanvas } from '../paint/canvas';
import { faded } from '../paint/palette';

export type Colour = readonly [red: number, green: number, blue: number];

const LONGEST_SIDE_PIXELS = 1600;
const GRID_METRES = 1000;
const DEEPEST_METRES = 240;
const HIGHEST_METRES = 110;
const CONTOUR_METRES = 40;
const CONTOUR_COUNT = 5;
/** Added to the land, whose few steps of height would otherwise leave flat tables. */
const ROUGHNESS_METRES = 22;

/** What a chart's picture is made from. */
export type Charted = Pick<Level, 'scanChart' | 'climate'>;

type Inks = Record<'shoal' | 'deep' | 'lowland' | 'summit' | 'coast', Colour>;

const CONTOUR: Colour = [96, 184, 204];
export const INKS: Record<ClimateId, Inks> = {
  temperate: {
    shoal: [38, 122, 138],
    deep: [5, 20, 44],
    lowland: [58, 92, 54],
    summit: [112, 110, 72],
    coast: [240, 222, 160],
  },
  tropical: {
    shoal: [30, 168, 164],
    deep: [4, 28, 70],
    lowland: [74, 124, 50],
    summit: [34, 84, 44],
    coast: [255, 242, 196],
  },
  polar: {
    shoal: [58, 122, 160],
    deep: [6, 18, 46],
    lowland: [104, 126, 144],
    summit: [160, 180, 196],
    coast: [236, 248, 255],
  },
  blighted: {
    shoal: [74, 118, 66],
    deep: [8, 22, 28],
    lowland: [72, 62, 66],
    summit: [104, 82, 104],
    coast: [206, 232, 120],
  },
};

/** A value at a pixel, and how fast it changes from one pixel to the next. */
interface Sample {
  value: number;
  east: number;
  south: number;
}

/** Applies `combine` to each tile and its four neighbours. */
function filtered(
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

function blurred(chart: Chart, values: Float32Array): Float32Array {
  const mean = (own: number, before: number, after: number): number => (own + before + after) / 5;
  return filtered(chart, filtered(chart, values, mean), mean);
}

/** Above a half on land. Blurred to hide the grid, but never so far that an islet sinks. */
function landShares(chart: Chart): Float32Array {
  const mask = Float32Array.from(chart.elevation, (metres) => (metres >= 0 ? 1 : 0));
  return blurred(chart, mask).map((share, tile) => {
    const isLost = Math.abs(share - mask[tile]) > 0.62;
    return isLost ? lerp(share, mask[tile], 0.6) : share;
  });
}

function roughHeights(chart: Chart): Float32Array {
  const random = createRandom(chart.width);
  return Float32Array.from(chart.elevation, (metres) =>
    metres > 0 ? metres + between(random, 0, ROUGHNESS_METRES) : metres,
  );
}

/** A value for each tile, read between the tiles. */
class Field {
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
function lineCover({ value, east, south }: Sample, level: number, halfWidth: number): number {
  const slope = Math.sqrt(east * east + south * south);
  return slope > 0 ? clamp(halfWidth + 0.5 - Math.abs(value - level) / slope, 0, 1) : 0;
}

function shadePixels({ scanChart: chart, climate }: Charted, image: ImageData): void {
  const pixelsPerTile = image.width / chart.width;
  const inks = INKS[climate];
  const heights = blurred(chart, roughHeights(chart));
  const rises = filtered(chart, heights, (_, northWest, southEast) => (southEast - northWest) / 2);
  const land = new Field(chart, pixelsPerTile, landShares(chart));
  const relief = new Field(chart, pixelsPerTile, heights);
  const slopes = new Field(chart, pixelsPerTile, rises);
  const { data, width, height } = image;
  for (let y = 0; y < height; y++) {
    for (let x = 0; x < width; x++) {
      const shore = land.at(x, y);
      const ground = relief.at(x, y);
      const isLand = shore.value > 0.5;
      const coast = lineCover(shore, 0.5, 1);
      const metres = Math.max(0, isLand ? ground.value : -ground.value);
      const share = Math.min(1, metres / (isLand ? HIGHEST_METRES : DEEPEST_METRES));
      const tint = isLand ? share : Math.sqrt(share);
      const rise = slopes.at(x, y).value;
      // Lit from the north-west, as maps are.
      const light = 1 + clamp(rise * (isLand ? 0.05 : 0.008), -0.4, 0.4);
      const level = -clamp(Math.round(metres / CONTOUR_METRES), 1, CONTOUR_COUNT) * CONTOUR_METRES;
      const contour = isLand ? 0 : 0.22 * lineCover(ground, level + 0.5, 0.6);
      const low = isLand ? inks.lowland : inks.shoal;
      const high = isLand ? inks.summit : inks.deep;
      const index = 4 * (y * width + x);
      for (let channel = 0; channel < 3; channel++) {
        const base = lerp(low[channel], high[channel], tint) * light;
        data[index + channel] = lerp(
          lerp(base, CONTOUR[channel], contour),
          inks.coast[channel],
          coast,
        );
      }
      data[index + 3] = 255;
    }
  }
}

const pictures = new WeakMap<Chart, HTMLCanvasElement>();

/** The whole chart, north up, with a line every kilometre. It is painted once, as that is slow. */
export function pictureOf(level: Charted): HTMLCanvasElement {
  const picture = pictures.get(level.scanChart) ?? paintChart(level);
  pictures.set(level.scanChart, picture);
  return picture;
}

function paintChart(level: Charted): HTMLCanvasElement {
  const chart = level.scanChart;
  const pixelsPerTile = LONGEST_SIDE_PIXELS / Math.max(chart.width, chart.height);
  const canvas = createCanvas(chart.width * pixelsPerTile, chart.height * pixelsPerTile);
  const context = contextOf(canvas, { alpha: false });
  const image = context.createImageData(canvas.width, canvas.height);
  shadePixels(level, image);
  context.putImageData(image, 0, 0);

  const pitch = (GRID_METRES / TILE_METRES) * pixelsPerTile;
  context.fillStyle = faded('#bfe6ee', 0.16);
  for (let offset = pitch; offset < LONGEST_SIDE_PIXELS; offset += pitch) {
    context.fillRect(offset - 1, 0, 2, canvas.height);
    context.fillRect(0, offset - 1, canvas.width, 2);
  }
  return canvas;
}
