import { turnBetween } from '../../../core/maths';
import { angleOfColumn, type Camera, RADIANS } from './camera';
import { blend, smoothstep } from './colour';
import type { Light } from './light';
import { CELL, type Raster } from './raster';
import { coloursFor, type SeaColours, tabulateSea, TILT_SPAN, TILT_STEPS } from './seaColours';
import { lazyTile, sample, type Tile } from './tiles';

export const waveTile = lazyTile({
  seed: 3,
  bits: 8,
  cycles: [7, 56],
  falloff: 0.25,
  waveCount: 110,
});

/** The same tile at four sizes, drifting against each other. A row draws those that it can resolve. */
const LAYERS = [
  { texelMetres: 0.045, weight: 0.45, driftX: -0.35, driftY: 0.5 },
  { texelMetres: 0.17, weight: 0.62, driftX: 1.1, driftY: -0.6 },
  { texelMetres: 0.71, weight: 0.62, driftX: -1.2, driftY: -1.9 },
  { texelMetres: 3.7, weight: 0.36, driftX: 2.4, driftY: 1.5 },
  { texelMetres: 19, weight: 0.3, driftX: 3, driftY: -2 },
];
const MOST_LAYERS_IN_A_ROW = 3;

/** A layer fades out as one row comes to cover this many of its texels. */
const BLUR_TEXELS = { from: 3, to: 10 };

/**
 * Far off, flat waves would vanish, but real ones stand up and are seen from the side. Two layers
 * that are fixed to the horizon, not to the water, stand in for them.
 */
const CHOP = {
  texelsPerRadian: (256 * 18) / (2 * Math.PI),
  rowsPerTexel: 0.42,
  weight: 0.62,
  texelsPerSecond: 2.6,
};

export class Sea {
  readonly #light: Light;
  readonly #colours: SeaColours;
  readonly #tile: Tile = waveTile();
  #tilts = new Float32Array(0);
  #besideSun = new Float32Array(0);

  constructor(light: Light) {
    this.#light = light;
    this.#colours = tabulateSea(light);
  }

  draw(raster: Raster, camera: Camera, seconds: number): void {
    const cells = raster.width / CELL + 1;
    if (this.#tilts.length !== cells) {
      this.#tilts = new Float32Array(cells);
      this.#besideSun = new Float32Array(cells);
    }
    for (let cell = 0; cell < cells; cell++) {
      const bearing = camera.heading + angleOfColumn(camera, cell * CELL) / RADIANS;
      this.#besideSun[cell] = turnBetween(this.#light.sun.bearing, bearing) * RADIANS;
    }
    for (let row = camera.horizon; row < raster.height; row++) {
      const depression = (row - camera.horizon + 0.5) / camera.focal;
      this.#tilts.fill(0);
      this.#addWaves(camera, depression, seconds);
      this.#addChop(camera, depression, seconds);
      this.#shade(raster, row, depression);
    }
  }

  #addWaves(camera: Camera, depression: number, seconds: number): void {
    const distance = camera.eyeMetres / depression;
    const rowMetres = distance / depression / camera.focal;
    const cellMetres = (distance * CELL) / camera.focal;
    const leftMetres = (-cellMetres * camera.width) / CELL / 2;
    const startX = camera.x + camera.forwardX * distance - camera.forwardY * leftMetres;
    const startY = camera.y + camera.forwardY * distance + camera.forwardX * leftMetres;
    let room = MOST_LAYERS_IN_A_ROW;
    for (const { texelMetres, weight, driftX, driftY } of LAYERS) {
      const clarity =
        1 -
        smoothstep(BLUR_TEXELS.from, BLUR_TEXELS.to, Math.max(rowMetres, cellMetres) / texelMetres);
      // A coarse layer fades in just as a fine one fades out, so no row shows a seam.
      const share = Math.min(clarity, room);
      room -= share;
      if (share > 0.02) {
        const step = cellMetres / texelMetres;
        const u = (startX + driftX * seconds) / texelMetres;
        const v = (startY + driftY * seconds) / texelMetres;
        this.#addLayer(u, v, -camera.forwardY * step, camera.forwardX * step, weight * share);
      }
    }
  }

  #addChop(camera: Camera, depression: number, seconds: number): void {
    const weight =
      CHOP.weight *
      (1 - smoothstep(0.012, 0.07, depression)) *
      smoothstep(-0.004, 0.008, depression);
    if (weight < 0.02) {
      return;
    }
    // Magnifying shows the same waves larger, so the scale is in radians, at a nominal focal length.
    const v = (Math.sqrt(depression + 0.004) * 330) / CHOP.rowsPerTexel;
    const drift = seconds * CHOP.texelsPerSecond;
    for (const scale of [1, 2]) {
      const step = (scale * CHOP.texelsPerRadian * CELL) / camera.focal;
      const u =
        scale * CHOP.texelsPerRadian * camera.heading * RADIANS - (step * camera.width) / CELL / 2;
      this.#addLayer(u, v + (scale === 1 ? -drift : drift + 90), step, 0, weight);
    }
  }

  #addLayer(startU: number, startV: number, stepU: number, stepV: number, weight: number): void {
    const tilts = this.#tilts;
    const tile = this.#tile;
    for (let cell = 0; cell < tilts.length; cell++) {
      tilts[cell] += weight * sample(tile, startU + stepU * cell, startV + stepV * cell);
    }
  }

  #shade({ pixels, width }: Raster, row: number, depression: number): void {
    const { plain, sunlit } = this.#colours;
    const tilts = this.#tilts;
    const besideSun = this.#besideSun;
    const first = coloursFor(depression);
    const pathWidth = (0.035 + 0.3 * depression) ** 2;
    let left = stepOf(tilts[0]);
    for (let cell = 1, at = row * width; cell < tilts.length; cell++) {
      const right = stepOf(tilts[cell]);
      const offSun = besideSun[cell] * besideSun[cell];
      const shine = (200 / (1 + offSun / pathWidth) + 56 / (1 + offSun / 0.1)) | 0;
      for (let part = 0; part < CELL; part++) {
        const colour = first + left + (((right - left) * part) >> 2);
        pixels[at++] = shine > 3 ? blend(plain[colour], sunlit[colour], shine) : plain[colour];
      }
      left = right;
    }
  }
}

function stepOf(tilt: number): number {
  const step = (((tilt / TILT_SPAN + 1) * TILT_STEPS) / 2) | 0;
  return step < 0 ? 0 : Math.min(TILT_STEPS - 1, step);
}
