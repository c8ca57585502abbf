import { type Chart, TILE_METRES } from '../../sim/chart';
import { type Camera, NEAR_METRES } from './camera';
import { blend, filtered, pack, smoothstep } from './colour';
import { GRAIN_BITS, GRAIN_LEVELS, GRAIN_TEXEL_METRES, grainsOfLand } from './grains';
import { daylightOf, hazeAt, type Light } from './light';
import type { Raster } from './raster';
import { buildRelief, FACES_EAST, IS_WOOD, type Relief } from './relief';
import { RAY_COLUMNS, type Skyline } from './skyline';
import { Trees } from './trees';
import { bilinear, PackedTile } from './walks';
import { waveTile } from './waves';

// Plain numbers, not grouped in objects: V8 shares an object's shape with look-alikes elsewhere,
// and a change to one of those can trap the march in a deoptimisation loop at a fifth of its speed.

/** The land melts into the sky over the last of its reach, from this share on. */
const MELT_SHARE = 0.62;
/** A ray's step is as long as this many pixels are wide at its distance. */
const STEP_PIXELS = 8;
const LEAST_STEP_SHARE = 0.004;
const TREE_METRES = 5;
const CROWN_TEXELS_PER_METRE = 1.6;
/** Further off, single crowns are smaller than a step and would only sparkle. */
const CROWN_METRES = 1500;
const REFLECTION_SHARE = 120;
const REFLECTION_ROWS = 70;
/** The grain climbs this many metres for each metre inland, or level ground would be streaked. */
const GRAIN_CLIMB = 0.14;
const GRAIN_MASK = (1 << GRAIN_BITS) - 1;

/** Draws the land by marching rays over its relief, from near to far. */
export class Land {
  readonly #chart: Chart;
  readonly #relief: Relief;
  readonly #crowns = new PackedTile(waveTile()).corners;
  readonly #grains = grainsOfLand();
  readonly #trees: Trees | null;
  readonly #farMetres: number;
  readonly #creviceColour: number;
  readonly #hazeColour: number;
  /** From 0 to 256, for each tile's length of distance. */
  readonly #haze: Uint16Array;
  readonly #melt: Uint16Array;

  constructor(chart: Chart, light: Light) {
    this.#chart = chart;
    this.#relief = buildRelief(chart, light);
    this.#hazeColour = pack(...light.haze);
    this.#creviceColour = pack(...filtered(light.climate.ground.crevice, daylightOf(light)));
    this.#trees = light.climate.trees && new Trees(this.#relief, light, light.climate.trees);
    const farMetres = Math.round(light.weather.sightMetres * light.weather.landReach);
    const distances = Array.from(
      { length: farMetres / TILE_METRES + 2 },
      (_, tiles) => tiles * TILE_METRES,
    );
    this.#farMetres = farMetres;
    this.#haze = Uint16Array.from(distances, (metres) => 256 * hazeAt(light, metres));
    this.#melt = Uint16Array.from(
      distances,
      (metres) => 256 * smoothstep(MELT_SHARE, 1, metres / farMetres),
    );
  }

  draw(raster: Raster, camera: Camera, skyline: Skyline): void {
    skyline.clear(raster.width / RAY_COLUMNS, raster.height);
    for (let ray = 0; ray < skyline.rays; ray++) {
      this.#march(raster, camera, ray, skyline);
    }
    this.#trees?.draw(raster, camera, skyline, this.#farMetres);
  }

  #march(raster: Raster, camera: Camera, ray: number, skyline: Skyline): void {
    const { width, cellsPerTile, metres, trees, ceilings, surfaces } = this.#relief;
    const { pixels } = raster;
    const { depths } = skyline;
    const grains = this.#grains;
    const farMetres = this.#farMetres;
    const { clearance, width: tilesAcross, height: tilesDown } = this.#chart;
    const { eyeMetres, focal, horizon } = camera;
    const column = ray * RAY_COLUMNS;
    const aside = (column + RAY_COLUMNS / 2 - camera.width / 2) / focal;
    // In tiles, and tiles for each metre along the view.
    const startX = camera.x / TILE_METRES;
    const startY = camera.y / TILE_METRES;
    const eastward = (camera.forwardX - camera.forwardY * aside) / TILE_METRES;
    const southward = (camera.forwardY + camera.forwardX * aside) / TILE_METRES;
    const tileStep = 1 / Math.max(Math.abs(eastward), Math.abs(southward));
    const stepShare = Math.max(LEAST_STEP_SHARE, STEP_PIXELS / focal);

    let top = raster.height;
    let firstShoreRow = -1;
    let shoreMetres = -1;
    let distance = NEAR_METRES;
    while (top > 0) {
      const x = startX + eastward * distance;
      const y = startY + southward * distance;
      if (distance > farMetres || x < 0 || y < 0 || x >= tilesAcross - 1 || y >= tilesDown - 1) {
        break;
      }
      const tile = (y | 0) * tilesAcross + (x | 0);
      const step = 0.5 + distance * stepShare;
      if (clearance[tile] > 2) {
        if (shoreMetres >= 0) {
          softenEdge(raster, column, top);
          skyline.addRidge(ray, shoreMetres, (top - horizon) / focal);
          shoreMetres = -1;
        }
        distance += (clearance[tile] - 2) * tileStep;
        continue;
      }
      const scale = focal / distance;
      if (horizon + (eyeMetres - ceilings[tile] - 2 * TREE_METRES) * scale >= top) {
        distance += tileStep + step;
        continue;
      }

      const u = x * cellsPerTile;
      const v = y * cellsPerTile;
      const cell = (v | 0) * width + (u | 0);
      const across = u - (u | 0);
      const down = v - (v | 0);
      const upper = metres[cell] + (metres[cell + 1] - metres[cell]) * across;
      const lower =
        metres[cell + width] + (metres[cell + width + 1] - metres[cell + width]) * across;
      const ground = upper + (lower - upper) * down;
      const waterRow = horizon + eyeMetres * scale + 0.5;
      if (ground <= 0) {
        distance += clearance[tile] > 1 ? 3 * step : step;
        top = shoreMetres >= 0 && waterRow < top ? waterRow : top;
        continue;
      }
      if (shoreMetres < 0) {
        shoreMetres = distance;
        top = waterRow < top ? waterRow : top;
        firstShoreRow = firstShoreRow < 0 ? Math.ceil(top) : firstShoreRow;
      }
      const wood = trees[cell] * (1 / 255);
      const groundRow = waterRow - 0.5 - (ground + wood * TREE_METRES) * scale;
      if (groundRow - wood * TREE_METRES * scale >= top) {
        distance += 2 * step;
        continue;
      }
      const crown = wood > 0 ? this.#crownAt(x, y, distance) : 0;
      const row = groundRow - 0.3 * crown * wood * TREE_METRES * scale;
      const firstRow = row < 0 ? 0 : Math.ceil(row);
      if (firstRow < top) {
        const surface = surfaces[cell];
        const tiles = (distance * (1 / TILE_METRES)) | 0;
        const colour = this.#colourAt(cell, (across * 256) | 0, (down * 256) | 0);
        const behind = pixels[firstRow * raster.width + column];
        const lit = this.#veiled(colour, behind, tiles);
        const shaded = this.#veiled(blend(colour, this.#creviceColour, surface), behind, tiles);

        // The grain hangs on the slope like a picture on a wall, facing east or facing south.
        const facesEast = (surface & FACES_EAST) !== 0;
        const texelsPerPixel = 1 / (scale * GRAIN_TEXEL_METRES);
        const level = Math.min(GRAIN_LEVELS - 1, 32 - Math.clz32(texelsPerPixel * 0.9));
        const grain = ((surface & IS_WOOD ? GRAIN_LEVELS : 0) + level) << (2 * GRAIN_BITS);
        const sideways = (facesEast ? y : x) * (TILE_METRES / GRAIN_TEXEL_METRES);
        const left = sideways & GRAIN_MASK;
        const right =
          (sideways + (facesEast ? camera.forwardX : -camera.forwardY) * texelsPerPixel) &
          GRAIN_MASK;
        const inland = (facesEast ? x : y) * TILE_METRES * GRAIN_CLIMB;
        const fall = (texelsPerPixel * 256) | 0;
        let up =
          (((eyeMetres + inland) / GRAIN_TEXEL_METRES + (horizon - firstRow) * texelsPerPixel) *
            256) |
          0;
        const end = Math.ceil(top) * raster.width;
        for (let at = firstRow * raster.width + column; at < end; at += raster.width) {
          const line = grain + (((up >> 8) & GRAIN_MASK) << GRAIN_BITS);
          pixels[at] = blend(shaded, lit, grains[line + left]);
          pixels[at + 1] = blend(shaded, lit, grains[line + right]);
          depths[at >> 1] = distance;
          up -= fall;
        }
      }
      top = row < top ? row : top;
      distance += step;
    }
    if (shoreMetres >= 0) {
      softenEdge(raster, column, top);
      skyline.addRidge(ray, shoreMetres, (top - horizon) / focal);
    }
    if (firstShoreRow >= 0) {
      reflect(raster, column, firstShoreRow, top);
    }
  }

  /** How far the treetops stand out at a place, given in tiles. */
  #crownAt(x: number, y: number, distance: number): number {
    if (distance > CROWN_METRES) {
      return 0;
    }
    const texels = TILE_METRES * CROWN_TEXELS_PER_METRE;
    const clarity = distance < CROWN_METRES / 2 ? 1 : 2 - distance * (2 / CROWN_METRES);
    const u = (x * texels * 256) | 0;
    const v = (y * texels * 256) | 0;
    const word = this.#crowns[(v & 0xff00) | ((u >> 8) & 0xff)];
    return clarity * (bilinear(word, u & 255, v & 255) / 8192 - 4);
  }

  #veiled(colour: number, behind: number, tiles: number): number {
    const hazy = blend(colour, this.#hazeColour, this.#haze[tiles]);
    return this.#melt[tiles] === 0 ? hazy : blend(hazy, behind, this.#melt[tiles]);
  }

  #colourAt(cell: number, across: number, down: number): number {
    const { colours, width } = this.#relief;
    const upper = blend(colours[cell], colours[cell + 1], across);
    return blend(upper, blend(colours[cell + width], colours[cell + width + 1], across), down);
  }
}

/** The skyline passes through a pixel, which takes its share of the land's colour. */
function softenEdge({ pixels, width, height }: Raster, column: number, top: number): void {
  const row = Math.ceil(top) - 1;
  if (row >= 0 && row < height - 1) {
    const at = row * width + column;
    const share = ((row + 1 - top) * 256) | 0;
    pixels[at] = blend(pixels[at], pixels[at + width], share);
    pixels[at + 1] = blend(pixels[at + 1], pixels[at + width + 1], share);
  }
}

function reflect(
  { pixels, width, height }: Raster,
  column: number,
  shoreRow: number,
  top: number,
): void {
  const rows = Math.min(REFLECTION_ROWS, (shoreRow - Math.max(0, top)) * 0.6);
  const fading = REFLECTION_SHARE / rows;
  for (let offset = 0; offset < rows - 1 && shoreRow + offset < height; offset++) {
    const mirrored = pixels[(shoreRow - 1 - offset) * width + column];
    const share = (REFLECTION_SHARE - offset * fading) | 0;
    const at = (shoreRow + offset) * width + column;
    pixels[at] = blend(pixels[at], mirrored, share);
    pixels[at + 1] = blend(pixels[at + 1], mirrored, share);
  }
}
