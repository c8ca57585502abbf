// Paints the piece of land that one step of a ray has uncovered.
import { smoothstep } from '../../../../core/maths';
import { TILE_METRES } from '../../../sim/chart';
import type { Camera } from '../camera';
import { blend, filtered, pack } from '../pixels/colour';
import { GRAIN_BITS, GRAIN_LEVELS, GRAIN_TEXEL_METRES, grainsOfLand } from '../pixels/grains';
import type { Raster } from '../pixels/raster';
import { daylightOf, hazeAt, type Light } from '../weather/light';
import { isThick } from '../weather/weathers';
import { FACES_EAST, IS_WOOD, type Relief } from './relief';
import type { Skyline } from './skyline';

/** The land melts into the sky over the last of its reach, from this share on. */
const MELT_SHARE_FAIR = 0.92;
const MELT_SHARE_THICK = 0.62;
/** The grain climbs this many metres for each metre inland, or level ground would be streaked. */
const GRAIN_CLIMB = 0.07;
/** Where a pixel is wider than this, a cell of the relief is too small for its edges to show. */
const COARSE_METRES = 2.5;

/** One is kept, and filled in again for each step. */
export class Slope {
  /** In tiles. */
  x = 0.5;
  y = 0.5;
  distance = 0.5;
  column = 0;
  firstRow = 0;
  /** The row after its last. */
  endRow = 0;
}

export class Slopes {
  readonly farMetres: number;
  readonly #relief: Relief;
  readonly #grains = grainsOfLand();
  readonly #creviceColour: number;
  readonly #hazeColour: number;
  // From 0 to 256, for each tile's length of distance.
  readonly #haze: Uint16Array;
  readonly #melt: Uint16Array;

  constructor(relief: Relief, light: Light) {
    const { weather, climate } = light;
    const farMetres = Math.round(weather.sightMetres * weather.landReach);
    const distances = Array.from(
      { length: farMetres / TILE_METRES + 2 },
      (_, tiles) => tiles * TILE_METRES,
    );
    const meltShare = isThick(weather) ? MELT_SHARE_THICK : MELT_SHARE_FAIR;
    this.farMetres = farMetres;
    this.#relief = relief;
    this.#creviceColour = pack(...filtered(climate.ground.crevice, daylightOf(light)));
    this.#hazeColour = pack(...light.haze);
    this.#haze = Uint16Array.from(distances, (metres) => 256 * hazeAt(light, metres));
    this.#melt = Uint16Array.from(
      distances,
      (metres) => 256 * smoothstep(meltShare, 1, metres / farMetres),
    );
  }

  paint({ pixels, width }: Raster, camera: Camera, { depths }: Skyline, slope: Slope): void {
    const { x, y, distance, column, firstRow } = slope;
    const relief = this.#relief;
    const u = (x * relief.cellsPerTile * 256) | 0;
    const v = (y * relief.cellsPerTile * 256) | 0;
    const cell = (v >> 8) * relief.width + (u >> 8);
    const surface = relief.surfaces[cell];
    const pixelMetres = distance / camera.focal;
    const colour =
      pixelMetres > COARSE_METRES ? relief.colours[cell] : this.#colourAt(cell, u & 255, v & 255);

    const first = firstRow * width + column;
    const tiles = (distance * (1 / TILE_METRES)) | 0;
    let lit = blend(colour, this.#hazeColour, this.#haze[tiles]);
    let shaded = blend(
      blend(colour, this.#creviceColour, surface),
      this.#hazeColour,
      this.#haze[tiles],
    );
    if (this.#melt[tiles] > 0) {
      lit = blend(lit, pixels[first], this.#melt[tiles]);
      shaded = blend(shaded, pixels[first], this.#melt[tiles]);
    }

    // The grain hangs on the slope like a picture on a wall, facing east or facing south.
    const grains = this.#grains;
    const mask = (1 << GRAIN_BITS) - 1;
    const facesEast = (surface & FACES_EAST) !== 0;
    const pixelTexels = pixelMetres * (1 / GRAIN_TEXEL_METRES);
    const level = Math.min(GRAIN_LEVELS - 1, 32 - Math.clz32(pixelTexels * 0.9));
    const grain = ((surface & IS_WOOD ? GRAIN_LEVELS : 0) + level) << (2 * GRAIN_BITS);
    const sideways = (facesEast ? y : x) * (TILE_METRES / GRAIN_TEXEL_METRES);
    const left = sideways & mask;
    const right =
      (sideways + (facesEast ? camera.forwardX : -camera.forwardY) * pixelTexels) & mask;
    const climb = (facesEast ? x : y) * (TILE_METRES * GRAIN_CLIMB);
    const metres = camera.eyeMetres + climb + (camera.horizon - firstRow) * pixelMetres;
    const fall = (pixelTexels * 256) | 0;
    const depth = distance | 0;
    let up = (metres * (256 / GRAIN_TEXEL_METRES)) | 0;
    for (let at = first, end = slope.endRow * width; at < end; at += width, up -= fall) {
      const line = grain + (((up >> 8) & mask) << GRAIN_BITS);
      pixels[at] = blend(shaded, lit, grains[line + left]);
      pixels[at + 1] = blend(shaded, lit, grains[line + right]);
      depths[at >> 1] = depth;
    }
  }

  #colourAt(cell: number, across: number, down: number): number {
    const { colours, width } = this.#relief;
    const upper = blend(colours[cell], colours[cell + 1], across);
    return blend(upper, blend(colours[cell + width], colours[cell + width + 1], across), down);
  }
}
