import { contextOf, createCanvas } from '../../../canvas';
import { clamp, lerp } from '../../../core/maths';
import { type Chart, TILE_METRES } from '../../sim/chart';
import type { Level } from '../../sim/level';
import { faded } from '../paint/palette';
import { blurred, Field, filtered, landShares, lineCover, roughHeights } from './chartFields';
import { CONTOUR, INKS } from './chartInks';

const LONGEST_SIDE_PIXELS = 1600;
const GRID_METRES = 1000;
const DEEPEST_METRES = 240;
const HIGHEST_METRES = 110;
const CONTOUR_METRES = 40;
const CONTOUR_COUNT = 5;

/** What a chart's picture is made from. */
export type Charted = Pick<Level, 'scanChart' | 'climate'>;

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
