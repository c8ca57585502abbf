// What is worked out dot by dot: the paper, its tints, the shoreline, water-lining and contours.
import { METRES_PER_FOOT } from '../../chart/units';
import { scatter } from '../../scatter';
import type { Context } from '../pen';
import { FIELD_DOTS, resample } from './resample';
import type { Survey } from './survey';
import { metresPerDot, type Tile, TILE_DOTS } from './tile';

type Colour = readonly [red: number, green: number, blue: number];

/** The Coast Survey drew the curves of one, two, three and five fathoms. */
export const DEPTH_BANDS = [
  { feet: 6, tint: [191, 212, 203] },
  { feet: 12, tint: [208, 223, 210] },
  { feet: 18, tint: [223, 231, 216] },
  { feet: 30, tint: [236, 237, 220] },
] as const;

const DEEP: Colour = [246, 241, 224];
const LAND: Colour = [238, 223, 184];
const COAST: Colour = [219, 190, 133];
const WOODS: Colour = [190, 194, 138];
const MARSH: Colour = [205, 208, 165];
const SHADOW: Colour = [120, 92, 56];
const BLACK: Colour = [42, 33, 24];
const SEPIA: Colour = [112, 78, 44];
const BLUE: Colour = [48, 88, 100];

/** Land lower than this above high water is marsh. */
export const MARSH_METRES = 1.1;

/** The first water-line lies this far out, and the rest at growing steps. */
const LINING_PIXELS = 1.5;
const LINING_COUNT = 5;
const COAST_TINT_PIXELS = 12;
const HEIGHT_CONTOUR_METRES = 20 * METRES_PER_FOOT;

/** The colour being mixed. One is kept for all dots, as there are millions. */
const mixed = new Float32Array(3);

function lay(colour: Colour, opacity: number): void {
  if (opacity > 0) {
    const share = Math.min(1, opacity);
    mixed[0] += (colour[0] - mixed[0]) * share;
    mixed[1] += (colour[1] - mixed[1]) * share;
    mixed[2] += (colour[2] - mixed[2]) * share;
  }
}

/** How much of a dot a line covers, whose middle is `dots` away. */
function cover(dots: number, widthDots: number): number {
  return Math.min(1, widthDots, widthDots / 2 + 0.5 - Math.abs(dots));
}

/** `slope` is metres of depth a dot, and `offshore` is pixels. */
function washWater(depth: number, slope: number, offshore: number, dotsPerPixel: number): void {
  lay(DEEP, 1);
  for (let index = DEPTH_BANDS.length - 1; index >= 0; index--) {
    const band = DEPTH_BANDS[index];
    const dotsInside = (band.feet * METRES_PER_FOOT - depth) / slope;
    if (dotsInside < -dotsPerPixel - 1) {
      break;
    }
    lay(band.tint, dotsInside + 0.5);
    lay(BLUE, 0.42 * cover(dotsInside, 0.7 * dotsPerPixel));
  }
  const lining = Math.sqrt(Math.max(0, offshore) / LINING_PIXELS + 1) * 2 - 2;
  const line = Math.round(lining / 1.25);
  if (line >= 1 && line <= LINING_COUNT) {
    const linePixels = ((line * 0.625 + 1) ** 2 - 1) * LINING_PIXELS;
    const strength = 0.62 * (1 - line / (LINING_COUNT + 1));
    lay(BLUE, strength * cover((offshore - linePixels) * dotsPerPixel, 0.6 * dotsPerPixel));
  }
}

export function paintWashes(context: Context, survey: Survey, tile: Tile): void {
  const { chart } = survey;
  const { dotsPerPixel, metresPerPixel } = tile;
  const elevation = resample(chart.elevation, tile);
  const shore = resample(survey.shore, tile);
  const woods = resample(survey.woods, tile);
  const reconstruction = resample(chart.reconstruction, tile);
  const dotMetres = metresPerDot(tile);
  const image = context.createImageData(TILE_DOTS, TILE_DOTS);
  const { data } = image;
  for (let y = 0; y < TILE_DOTS; y++) {
    for (let x = 0; x < TILE_DOTS; x++) {
      const dot = y * FIELD_DOTS + x;
      const east = elevation[dot + 1] - elevation[dot];
      const south = elevation[dot + FIELD_DOTS] - elevation[dot];
      const slope = Math.sqrt(east * east + south * south) + 1e-6;
      const offshore = shore[dot] / metresPerPixel;
      if (offshore > 0) {
        washWater(-elevation[dot], slope, offshore, dotsPerPixel);
      } else {
        const height = elevation[dot] - chart.highWaterMetres;
        const marsh = Math.min(1, (MARSH_METRES - height) * 6);
        const contour = Math.max(1, Math.round(height / HEIGHT_CONTOUR_METRES));
        const dotsOff = (height - contour * HEIGHT_CONTOUR_METRES) / slope;
        lay(LAND, 1);
        lay(WOODS, Math.min(0.55, woods[dot] * 5, height - MARSH_METRES));
        lay(MARSH, marsh * 0.8);
        lay(COAST, 0.7 * (1 + offshore / COAST_TINT_PIXELS));
        // The light comes from the north-west.
        lay(SHADOW, Math.min(0.25, (-1.2 * (east + south)) / dotMetres));
        lay(SEPIA, 0.28 * cover(dotsOff, 0.6 * dotsPerPixel));
      }
      const isSurveyed = reconstruction[dot] < 0;
      const shoreWidth = (isSurveyed ? 1.3 : 1.1) * dotsPerPixel;
      lay(isSurveyed ? BLACK : SEPIA, cover(offshore * dotsPerPixel, shoreWidth));

      const grain = (scatter(tile.column * TILE_DOTS + x, tile.row * TILE_DOTS + y) - 0.5) * 6;
      const byte = (y * TILE_DOTS + x) * 4;
      data[byte] = mixed[0] + grain;
      data[byte + 1] = mixed[1] + grain;
      data[byte + 2] = mixed[2] + grain;
      data[byte + 3] = 255;
    }
  }
  context.putImageData(image, 0, 0);
}
