import { type Chart, TILE_METRES } from '../../sim/chart';
import { type Camera, NEAR_METRES } from './camera';
import { blend, pack } from './colour';
import { hazeAt, type Light } from './light';
import type { Raster } from './raster';
import { buildRelief, type Relief } from './relief';
import { waveTile } from './sea';
import type { Skyline } from './skyline';
import { sample } from './tiles';

// Plain numbers, not grouped in objects: V8 shares an object's shape with look-alikes elsewhere,
// and a change to one of those can trap the march in a deoptimisation loop at a fifth of its speed.

/** Each ray draws this many columns. */
const RAY_COLUMNS = 2;
const FAR_METRES = 7000;
/** A ray's step is as long as this many pixels are wide at its distance. */
const STEP_PIXELS = 8;
const LEAST_STEP_SHARE = 0.004;
const TREE_METRES = 5;
const CROWN_TEXELS_PER_METRE = 1.6;
/** Further off, single crowns are smaller than a step and would only sparkle. */
const CROWN_METRES = 1500;
const REFLECTION_SHARE = 120;
const REFLECTION_ROWS = 70;
const BLACK = pack(0, 0, 0);

/** Draws the land by marching rays over its relief, from near to far. */
export class Land {
  readonly #chart: Chart;
  readonly #relief: Relief;
  readonly #crowns = waveTile();
  readonly #hazeColour: number;
  /** From 0 to 256, for each tile's length of distance. */
  readonly #haze: Uint16Array;

  constructor(chart: Chart, light: Light) {
    this.#chart = chart;
    this.#relief = buildRelief(chart, light);
    this.#hazeColour = pack(...light.haze);
    this.#haze = Uint16Array.from(
      { length: FAR_METRES / TILE_METRES + 1 },
      (_, tiles) => 256 * hazeAt(light, tiles * TILE_METRES),
    );
  }

  draw(raster: Raster, camera: Camera, skyline: Skyline): void {
    skyline.clear(raster.width / RAY_COLUMNS);
    for (let ray = 0; ray < skyline.rays; ray++) {
      this.#march(raster, camera, ray, skyline);
    }
  }

  #march(raster: Raster, camera: Camera, ray: number, skyline: Skyline): void {
    const { width, cellsPerTile, metres, trees, ceilings } = this.#relief;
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
    let topColour = 0;
    let firstShoreRow = -1;
    let shoreMetres = -1;
    let distance = NEAR_METRES;
    while (top > 0) {
      const x = startX + eastward * distance;
      const y = startY + southward * distance;
      if (distance > FAR_METRES || x < 0 || y < 0 || x >= tilesAcross - 1 || y >= tilesDown - 1) {
        break;
      }
      const tile = (y | 0) * tilesAcross + (x | 0);
      const step = 0.5 + distance * stepShare;
      if (clearance[tile] > 2) {
        if (shoreMetres >= 0) {
          softenEdge(raster, column, top, topColour);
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
      const crown = this.#crownAt(x, y, distance);
      const row = groundRow - 0.3 * crown * wood * TREE_METRES * scale;
      if (row < top) {
        const shadow = (12 + 34 * wood) * (1.1 - crown);
        const surface = this.#colourAt(cell, (across * 256) | 0, (down * 256) | 0);
        const shaded = shadow > 0 ? blend(surface, BLACK, shadow | 0) : surface;
        topColour = blend(shaded, this.#hazeColour, this.#haze[(distance * (1 / TILE_METRES)) | 0]);
        fillRay(raster, column, row, top, topColour);
        top = row;
      }
      distance += step;
    }
    if (shoreMetres >= 0) {
      softenEdge(raster, column, top, topColour);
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
    return clarity * sample(this.#crowns, x * texels, y * texels);
  }

  #colourAt(cell: number, across: number, down: number): number {
    const { colours, width } = this.#relief;
    const upper = blend(colours[cell], colours[cell + 1], across);
    return blend(upper, blend(colours[cell + width], colours[cell + width + 1], across), down);
  }
}

function fillRay(
  { pixels, width }: Raster,
  column: number,
  from: number,
  to: number,
  colour: number,
): void {
  const end = Math.ceil(to) * width;
  for (let at = (from < 0 ? 0 : Math.ceil(from)) * width + column; at < end; at += width) {
    pixels[at] = colour;
    pixels[at + 1] = colour;
  }
}

/** The skyline passes through a pixel, which takes its share of the land's colour. */
function softenEdge(
  { pixels, width, height }: Raster,
  column: number,
  top: number,
  colour: number,
): void {
  const row = Math.ceil(top) - 1;
  if (row >= 0 && row < height - 1 && colour !== 0) {
    const at = row * width + column;
    const share = ((row + 1 - top) * 256) | 0;
    pixels[at] = blend(pixels[at], colour, share);
    pixels[at + 1] = blend(pixels[at + 1], colour, share);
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
