import { type Chart, TILE_METRES } from '../../../sim/chart';
import type { Camera } from '../camera';
import { blend } from '../pixels/colour';
import { Ladder, stepsOn } from '../pixels/ladder';
import type { Raster } from '../pixels/raster';
import { bilinear, PackedTile } from '../pixels/walks';
import { waveTile } from '../pixels/waveTile';
import type { Light } from '../weather/light';
import { buildRelief } from './buildRelief';
import type { Relief } from './relief';
import { RAY_COLUMNS, type Skyline } from './skyline';
import { Slope, Slopes } from './slopes';
import { Trees } from './trees';

// Plain numbers, not grouped in objects: V8 shares an object's shape with look-alikes elsewhere,
// and a change to one of those can trap the march in a deoptimisation loop at a fifth of its speed.

/** Steps are shorter this far into a shore, where a cliff may rise within one. */
const CLIFF_METRES = 8;
const TREE_METRES = 5;
const CROWN_TEXELS_PER_METRE = 1.6;
/** Further off, single crowns are smaller than a step and would only sparkle. */
const CROWN_METRES = 1500;
const REFLECTION_SHARE = 120;
const REFLECTION_ROWS = 70;

/** Draws the land by marching rays over its relief, from near to far. */
export class Land {
  readonly #chart: Chart;
  readonly #relief: Relief;
  readonly #crowns = new PackedTile(waveTile()).corners;
  readonly #slopes: Slopes;
  readonly #slope = new Slope();
  readonly #trees: Trees | null;
  #ladder: Ladder;

  constructor(chart: Chart, light: Light) {
    this.#chart = chart;
    this.#relief = buildRelief(chart, light);
    this.#slopes = new Slopes(this.#relief, light);
    this.#ladder = new Ladder(1, this.#slopes.farMetres);
    this.#trees = light.climate.trees && new Trees(this.#relief, light, light.climate.trees);
  }

  draw(raster: Raster, camera: Camera, skyline: Skyline): void {
    if (this.#ladder.focal !== camera.focal) {
      this.#ladder = new Ladder(camera.focal, this.#slopes.farMetres);
    }
    skyline.clear(raster.width / RAY_COLUMNS, raster.height);
    for (let ray = 0; ray < skyline.rays; ray++) {
      this.#march(raster, camera, ray, skyline);
    }
    this.#trees?.draw(raster, camera, skyline, this.#slopes.farMetres);
  }

  #march(raster: Raster, camera: Camera, ray: number, skyline: Skyline): void {
    const { width, cellsPerTile, metres, trees, ceilings } = this.#relief;
    const slope = this.#slope;
    const ladder = this.#ladder;
    const { distances } = ladder;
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

    let top = raster.height;
    let firstShoreRow = -1;
    let shoreMetres = -1;
    let rung = 0;
    while (top > 0 && rung < distances.length) {
      const distance = distances[rung];
      const x = startX + eastward * distance;
      const y = startY + southward * distance;
      if (x < 0 || y < 0 || x >= tilesAcross - 1 || y >= tilesDown - 1) {
        break;
      }
      const tile = (y | 0) * tilesAcross + (x | 0);
      if (clearance[tile] > 2) {
        if (shoreMetres >= 0) {
          softenEdge(raster, column, top);
          skyline.addRidge(ray, shoreMetres, (top - horizon) / focal);
          shoreMetres = -1;
        }
        rung = ladder.leap(rung, (clearance[tile] - 2) * tileStep);
        continue;
      }
      const scale = focal / distance;
      if (horizon + (eyeMetres - ceilings[tile] - 2 * TREE_METRES) * scale >= top) {
        rung = stepsOn(ladder.leap(rung, tileStep), 1);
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
        rung = clearance[tile] > 1 ? stepsOn(rung, 2) : rung + 1;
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
        rung = stepsOn(rung, 2);
        continue;
      }
      const crown = wood > 0 ? this.#crownAt(x, y, distance) : 0;
      const row = groundRow - 0.3 * crown * wood * TREE_METRES * scale;
      const firstRow = row < 0 ? 0 : Math.ceil(row);
      if (firstRow < top) {
        slope.x = x;
        slope.y = y;
        slope.distance = distance;
        slope.column = column;
        slope.firstRow = firstRow | 0;
        slope.endRow = Math.ceil(top) | 0;
        this.#slopes.paint(raster, camera, skyline, slope);
      }
      top = row < top ? row : top;
      rung = distance < shoreMetres + CLIFF_METRES ? rung + 1 : stepsOn(rung, 1);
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
