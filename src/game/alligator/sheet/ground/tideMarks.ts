// What moves with the tide: the flats that dry, the water too shoal to float in, and the soundings.
import { createContext } from '../../../canvas';
import { depthAt } from '../../chart/depth';
import { sample } from '../../chart/grid';
import { METRES_PER_FOOT } from '../../chart/units';
import { INKS, thinned } from '../inks';
import { type Context, fontOf } from '../pen';
import { FIELD_DOTS, resample } from './resample';
import type { Survey } from './survey';
import { forEachSpot, type Tile, TILE_DOTS } from './tile';

export const DRY_TINT = [196, 186, 128];
const DRY_OPACITY = 0.72;
export const SHOAL_TINT = [196, 84, 44];
const SHOAL_OPACITY = 0.4;
const SHOAL_RULING_PIXELS = 6;
const SOUNDING_SPACING_PIXELS = 54;
/** A river that the wide lattice would miss is sounded on a closer one. */
const NARROWS_SPACING_PIXELS = 23;

let scratch: Context | undefined;

/** Tints what dries, and rules what has less water than `shoalMetres`. */
export function paintFlats(
  context: Context,
  survey: Survey,
  tile: Tile,
  { tideMetres, shoalMetres = 0 }: { tideMetres: number; shoalMetres?: number },
): void {
  const elevation = resample(survey.chart.elevation, tile);
  const shore = resample(survey.shore, tile);
  const image = context.createImageData(TILE_DOTS, TILE_DOTS);
  const ruling = Math.round(SHOAL_RULING_PIXELS * tile.dotsPerPixel);
  const firstRule = (tile.column + tile.row) * TILE_DOTS;
  for (let y = 0; y < TILE_DOTS; y++) {
    for (let x = 0; x < TILE_DOTS; x++) {
      const dot = y * FIELD_DOTS + x;
      const depth = tideMetres - elevation[dot];
      if (depth > shoalMetres || shore[dot] < tile.metresPerPixel) {
        continue;
      }
      const isRuled = (firstRule + x + y) % ruling < tile.dotsPerPixel;
      const tint = depth > 0 ? SHOAL_TINT : DRY_TINT;
      const opacity = depth > 0 ? SHOAL_OPACITY * (isRuled ? 1 : 0.15) : DRY_OPACITY;
      const byte = (y * TILE_DOTS + x) * 4;
      image.data[byte] = tint[0];
      image.data[byte + 1] = tint[1];
      image.data[byte + 2] = tint[2];
      image.data[byte + 3] = 255 * opacity;
    }
  }
  scratch ??= createContext(TILE_DOTS, TILE_DOTS);
  scratch.putImageData(image, 0, 0);
  context.drawImage(scratch.canvas, 0, 0);
}

/** Whole feet at this tide, rounded down as a careful surveyor would. */
export function paintSoundings(
  context: Context,
  survey: Survey,
  tile: Tile,
  tideMetres: number,
): void {
  context.font = fontOf(11.5, 'italic');
  context.textAlign = 'center';
  context.textBaseline = 'middle';
  context.fillStyle = thinned(INKS.black, 0.7);
  const sound = (spacing: number, isWanted: (offshorePixels: number, luck: number) => boolean) =>
    forEachSpot(tile, { spacing, jitter: 0.4, reach: 12 }, ({ x, y, point, luck }) => {
      const feet = Math.floor(depthAt(survey.chart, point, tideMetres) / METRES_PER_FOOT);
      if (feet > 0 && isWanted(sample(survey.shore, point) / tile.metresPerPixel, luck)) {
        context.fillText(String(feet), x, y);
      }
    });
  sound(SOUNDING_SPACING_PIXELS, (offshore) => offshore > 27);
  sound(NARROWS_SPACING_PIXELS, (offshore, luck) => offshore > 6 && offshore < 15 && luck < 0.55);
}
