import { type Chart, TILE_METRES } from '../../sim/chart';
import { type Camera, NEAR_METRES } from './camera';
import { blend, pack } from './colour';
import { hazeAt, type Light } from './light';
import type { Raster } from './raster';
import { buildRelief, type Relief } from './relief';
import { waveTile } from './sea';
import { sample } from './tiles';

/** Each ray draws this many columns. */
export const RAY_COLUMNS = 2;

const FAR_METRES = 7000;
/** A ray's step grows with distance, and is longer while it runs behind a ridge. */
const STEP = { leastMetres: 1, share: 0.0045, hiddenGain: 3 };
const TREES = { metres: 5, texelMetres: 0.62 };
const REFLECTION = { share: 120, mostRows: 70 };
const MOST_RIDGES = 6;
const BLACK = pack(0, 0, 0);

/** Draws the land by marching rays over its relief, near to far, and remembers what it hides. */
export class Land {
  readonly #chart: Chart;
  readonly #relief: Relief;
  readonly #crowns = waveTile();
  readonly #hazeColour: number;
  /** From 0 to 256, for each tile's length of distance. */
  readonly #haze: Uint16Array;
  /** For each ray, the shores that it crossed and the skyline that it had drawn behind each. */
  #ridgeCounts = new Uint8Array(0);
  #ridgeMetres = new Float32Array(0);
  #ridgeTops = new Float32Array(0);

  constructor(chart: Chart, light: Light) {
    this.#chart = chart;
    this.#relief = buildRelief(chart, light);
    this.#hazeColour = pack(...light.haze);
    this.#haze = Uint16Array.from(
      { length: FAR_METRES / TILE_METRES + 1 },
      (_, tiles) => 256 * hazeAt(light, tiles * TILE_METRES),
    );
  }

  draw(raster: Raster, camera: Camera): void {
    const rays = raster.width / RAY_COLUMNS;
    if (this.#ridgeCounts.length !== rays) {
      this.#ridgeCounts = new Uint8Array(rays);
      this.#ridgeMetres = new Float32Array(rays * MOST_RIDGES);
      this.#ridgeTops = new Float32Array(rays * MOST_RIDGES);
    }
    this.#ridgeCounts.fill(0);
    for (let ray = 0; ray < rays; ray++) {
      this.#march(raster, camera, ray);
    }
  }

  /** The row from which down, land that begins nearer than `metres` covers a ray's columns. */
  skylineBefore(ray: number, metres: number): number {
    let top = Infinity;
    for (
      let at = ray * MOST_RIDGES, end = at + this.#ridgeCounts[ray];
      at < end && this.#ridgeMetres[at] < metres;
      at++
    ) {
      top = this.#ridgeTops[at];
    }
    return top;
  }

  #march(raster: Raster, camera: Camera, ray: number): void {
    const { width, height, cellMetres, metres, colours, trees, highestMetres } = this.#relief;
    const { clearance, width: chartWidth } = this.#chart;
    const { eyeMetres, focal, horizon } = camera;
    const aside = ((ray + 0.5) * RAY_COLUMNS - camera.width / 2) / focal;
    const eastward = camera.forwardX - camera.forwardY * aside;
    const southward = camera.forwardY + camera.forwardX * aside;
    const tileStep = TILE_METRES / Math.sqrt(1 + aside * aside);
    const headroom = Math.max(0, highestMetres + 2 * TREES.metres - eyeMetres) * focal;

    let top = raster.height;
    let topColour = 0;
    let shoreRow = -1;
    let isAshore = false;
    for (
      let distance = NEAR_METRES;
      distance < FAR_METRES && horizon - headroom / distance < top && top > 0;
    ) {
      const x = camera.x + eastward * distance;
      const y = camera.y + southward * distance;
      const u = x / cellMetres;
      const v = y / cellMetres;
      if (u < 0 || v < 0 || u >= width - 1 || v >= height - 1) {
        break;
      }
      const step = Math.max(STEP.leastMetres, distance * STEP.share);
      const openTiles = clearance[((y / TILE_METRES) | 0) * chartWidth + ((x / TILE_METRES) | 0)];
      const cell = (v | 0) * width + (u | 0);
      const across = u - (u | 0);
      const down = v - (v | 0);
      const upper = metres[cell] + (metres[cell + 1] - metres[cell]) * across;
      const lower =
        metres[cell + width] + (metres[cell + width + 1] - metres[cell + width]) * across;
      const ground = upper + (lower - upper) * down;
      if (ground <= 0) {
        if (isAshore) {
          this.#softenEdge(raster, ray, top, topColour);
        }
        isAshore = false;
        distance += Math.max(step, (openTiles - 2) * tileStep);
        continue;
      }

      const scale = focal / distance;
      const isShore = !isAshore;
      if (isShore) {
        isAshore = true;
        top = Math.min(top, horizon + eyeMetres * scale + 0.5);
        shoreRow = shoreRow < 0 ? Math.ceil(top) : shoreRow;
        this.#beginRidge(ray, distance, top);
      }
      if (horizon + (eyeMetres - ground - 2 * TREES.metres) * scale >= top) {
        distance += step * STEP.hiddenGain;
        continue;
      }
      const crown = sample(this.#crowns, x / TREES.texelMetres, y / TREES.texelMetres);
      const wood = trees[cell] / 255;
      const row = horizon + (eyeMetres - ground - wood * TREES.metres * (1 + 0.3 * crown)) * scale;
      if (row < top) {
        const near = blend(colours[cell], colours[cell + 1], (across * 256) | 0);
        const far = blend(colours[cell + width], colours[cell + width + 1], (across * 256) | 0);
        const shadow = Math.min(200, Math.max(0, (12 + 34 * wood) * (1.1 - crown))) | 0;
        const surface = blend(blend(near, far, (down * 256) | 0), BLACK, shadow);
        topColour = blend(surface, this.#hazeColour, this.#haze[(distance / TILE_METRES) | 0]);
        fillRay(raster, ray, row, top, topColour);
        top = row;
        this.#ridgeTops[ray * MOST_RIDGES + this.#ridgeCounts[ray] - 1] = top;
      }
      distance += step;
    }
    if (isAshore) {
      this.#softenEdge(raster, ray, top, topColour);
    }
    if (shoreRow >= 0) {
      reflect(raster, ray, shoreRow, top);
    }
  }

  #beginRidge(ray: number, distance: number, top: number): void {
    if (this.#ridgeCounts[ray] < MOST_RIDGES) {
      const at = ray * MOST_RIDGES + this.#ridgeCounts[ray]++;
      this.#ridgeMetres[at] = distance;
      this.#ridgeTops[at] = top;
    }
  }

  /** The skyline passes through a pixel, which takes its share of the land's colour. */
  #softenEdge({ pixels, width, height }: Raster, ray: number, top: number, colour: number): void {
    const row = Math.ceil(top) - 1;
    if (row >= 0 && row < height - 1 && colour !== 0) {
      const at = row * width + ray * RAY_COLUMNS;
      const share = ((row + 1 - top) * 256) | 0;
      pixels[at] = blend(pixels[at], colour, share);
      pixels[at + 1] = blend(pixels[at + 1], colour, share);
    }
  }
}

function fillRay(
  { pixels, width }: Raster,
  ray: number,
  from: number,
  to: number,
  colour: number,
): void {
  const end = Math.ceil(to) * width;
  for (let at = Math.max(0, Math.ceil(from)) * width + ray * RAY_COLUMNS; at < end; at += width) {
    pixels[at] = colour;
    pixels[at + 1] = colour;
  }
}

function reflect(
  { pixels, width, height }: Raster,
  ray: number,
  shoreRow: number,
  top: number,
): void {
  const rows = Math.min(REFLECTION.mostRows, (shoreRow - Math.max(0, top)) * 0.6);
  const column = ray * RAY_COLUMNS;
  for (let offset = 0; offset < rows && shoreRow + offset < height; offset++) {
    const mirrored = pixels[Math.max(0, shoreRow - 1 - offset) * width + column];
    const share = (REFLECTION.share * (1 - offset / rows)) | 0;
    const at = (shoreRow + offset) * width + column;
    pixels[at] = blend(pixels[at], mirrored, share);
    pixels[at + 1] = blend(pixels[at + 1], mirrored, share);
  }
}
