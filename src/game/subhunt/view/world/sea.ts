import { turnBetween } from '../../../core/maths';
import { angleOfColumn, type Camera, RADIANS } from './camera';
import { smoothstep } from './colour';
import type { Light } from './light';
import type { Raster } from './raster';
import { coloursFor, SHINE_STEPS, tabulateSea, TILT_SPAN, TILT_STEPS } from './seaColours';
import { lazyTile } from './tiles';

const TILE_BITS = 8;
const TILE_MASK = (1 << TILE_BITS) - 1;

export const waveTile = lazyTile({
  seed: 3,
  bits: TILE_BITS,
  cycles: [6, 56],
  falloff: 0.3,
  waveCount: 110,
});

/** The sea is worked out at every so many columns, and filled in between. */
const CELL = 4;

/** The same tile at several sizes, drifting against each other. A row draws the finest that it can resolve. */
const LAYERS = [
  { texelMetres: 0.05, weight: 0.55, driftX: -0.35, driftY: 0.5 },
  { texelMetres: 0.21, weight: 0.72, driftX: 1.1, driftY: -0.6 },
  { texelMetres: 0.83, weight: 0.66, driftX: -1.2, driftY: -1.9 },
  { texelMetres: 3.7, weight: 0.45, driftX: 2.4, driftY: 1.5 },
  { texelMetres: 17, weight: 0.35, driftX: 3, driftY: -2 },
];
const LAYERS_IN_A_ROW = 2.4;

/** A layer fades out as one row comes to cover this many of its texels. */
const BLUR_TEXELS = { from: 3, to: 9 };

/**
 * Far off, flat waves would vanish, but real ones stand up and are seen from the side. Two layers
 * that are fixed to the horizon, not to the water, stand in for them.
 */
const CHOP = { tilesRoundHorizon: [13, 27], texelsDown: 1250, weight: 0.52, texelsPerSecond: 2.6 };

/** A straight walk over the tile, one step for each cell of a row. */
interface Walk {
  u: number;
  v: number;
  stepU: number;
  stepV: number;
  weight: number;
}

export class Sea {
  readonly #light: Light;
  readonly #colours: Int32Array;
  /** In 256ths of a tilt step. */
  readonly #tile = Int16Array.from(
    waveTile().values,
    (value) => (value * 256 * TILT_STEPS) / (2 * TILT_SPAN),
  );
  #tilts = new Int32Array(0);
  /** The square of each cell's angle from the sun. */
  #offSun = new Float32Array(0);

  constructor(light: Light) {
    this.#light = light;
    this.#colours = tabulateSea(light);
  }

  draw(raster: Raster, camera: Camera, seconds: number): void {
    const cells = raster.width / CELL + 1;
    if (this.#tilts.length !== cells) {
      this.#tilts = new Int32Array(cells);
      this.#offSun = new Float32Array(cells);
    }
    for (let cell = 0; cell < cells; cell++) {
      const bearing = camera.heading + angleOfColumn(camera, cell * CELL) / RADIANS;
      this.#offSun[cell] = (turnBetween(this.#light.sun.bearing, bearing) * RADIANS) ** 2;
    }
    for (let row = camera.horizon; row < raster.height; row++) {
      const depression = (row - camera.horizon + 0.5) / camera.focal;
      this.#tilts.fill((256 * TILT_STEPS) / 2);
      this.#addWaves(camera, depression, seconds);
      this.#addChop(camera, depression, seconds);
      this.#shade(raster, row, depression);
    }
  }

  #addWaves(camera: Camera, depression: number, seconds: number): void {
    const distance = camera.eyeMetres / depression;
    const cellMetres = (distance * CELL) / camera.focal;
    const footprintMetres = Math.max(cellMetres, distance / depression / camera.focal);
    const leftMetres = (-cellMetres * camera.width) / CELL / 2;
    const startX = camera.x + camera.forwardX * distance - camera.forwardY * leftMetres;
    const startY = camera.y + camera.forwardY * distance + camera.forwardX * leftMetres;
    let room = LAYERS_IN_A_ROW;
    for (const { texelMetres, weight, driftX, driftY } of LAYERS) {
      // A coarse layer fades in just as a fine one fades out, so no row shows a seam.
      const share = Math.min(
        room,
        1 - smoothstep(BLUR_TEXELS.from, BLUR_TEXELS.to, footprintMetres / texelMetres),
      );
      room -= share;
      if (share > 0.05) {
        addLayer(this.#tilts, this.#tile, {
          u: (startX + driftX * seconds) / texelMetres,
          v: (startY + driftY * seconds) / texelMetres,
          stepU: (-camera.forwardY * cellMetres) / texelMetres,
          stepV: (camera.forwardX * cellMetres) / texelMetres,
          weight: weight * share,
        });
      }
    }
  }

  #addChop(camera: Camera, depression: number, seconds: number): void {
    const weight =
      CHOP.weight *
      (1 - smoothstep(0.015, 0.075, depression)) *
      smoothstep(-0.008, 0.012, depression);
    if (weight < 0.03) {
      return;
    }
    // Magnified, the chop would turn to blots, so it is made finer to match.
    const fineness = camera.halfViewDegrees < 10 ? 2 : 1;
    CHOP.tilesRoundHorizon.forEach((tiles, layer) => {
      const texelsPerRadian = (fineness * (tiles << TILE_BITS)) / (2 * Math.PI);
      const stepU = (texelsPerRadian * CELL) / camera.focal;
      const drift = seconds * CHOP.texelsPerSecond * (layer === 0 ? 1 : -1);
      addLayer(this.#tilts, this.#tile, {
        u: texelsPerRadian * camera.heading * RADIANS - (stepU * camera.width) / CELL / 2,
        v: Math.sqrt(depression + 0.003) * CHOP.texelsDown * fineness + drift,
        stepU,
        stepV: 0,
        weight,
      });
    });
  }

  #shade({ pixels, width }: Raster, row: number, depression: number): void {
    const colours = this.#colours;
    const tilts = this.#tilts;
    const offSun = this.#offSun;
    const first = coloursFor(depression);
    const path = (0.035 + 0.3 * depression) ** 2;
    // Each row rounds the shine at another point, or its steps would stand as bands.
    const dither = (row * 0.618) % 1;
    let left = stepOf(tilts[0]);
    for (let cell = 1, at = row * width; cell < tilts.length; cell++, at += CELL) {
      const right = stepOf(tilts[cell]);
      const shine = (0.76 * path) / (path + offSun[cell]) + 0.024 / (0.1 + offSun[cell]);
      const base = first + ((shine * (SHINE_STEPS - 1) + dither) | 0) * TILT_STEPS;
      pixels[at] = colours[base + left];
      pixels[at + 1] = colours[base + ((3 * left + right) >> 2)];
      pixels[at + 2] = colours[base + ((left + right) >> 1)];
      pixels[at + 3] = colours[base + ((left + 3 * right) >> 2)];
      left = right;
    }
  }
}

function stepOf(tilt: number): number {
  return Math.max(0, Math.min(TILT_STEPS - 1, tilt >> 8));
}

/** The hottest loop in the game: bilinear sampling in 16.16 fixed point, where overflow is the wrap. */
function addLayer(tilts: Int32Array, tile: Int16Array, walk: Walk): void {
  const stepU = (walk.stepU * 65536) | 0;
  const stepV = (walk.stepV * 65536) | 0;
  const weight = (walk.weight * 256) | 0;
  let u = (walk.u * 65536) | 0;
  let v = (walk.v * 65536) | 0;
  for (let cell = 0; cell < tilts.length; cell++) {
    const left = (u >> 16) & TILE_MASK;
    const right = (left + 1) & TILE_MASK;
    const upper = ((v >> 16) & TILE_MASK) << TILE_BITS;
    const lower = (((v >> 16) + 1) & TILE_MASK) << TILE_BITS;
    const across = (u >> 8) & 255;
    const above =
      tile[upper | left] + (Math.imul(tile[upper | right] - tile[upper | left], across) >> 8);
    const below =
      tile[lower | left] + (Math.imul(tile[lower | right] - tile[lower | left], across) >> 8);
    const tilt = above + (Math.imul(below - above, (v >> 8) & 255) >> 8);
    tilts[cell] += Math.imul(tilt, weight) >> 8;
    u = (u + stepU) | 0;
    v = (v + stepV) | 0;
  }
}
