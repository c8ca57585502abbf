// What lamps add to the backdrop: a glow in the air, and a path on the water.
import { smoothstep } from '../../../../core/maths';
import { project } from '../camera';
import { brighten, rgb, stepsOf } from '../pixels/colour';
import { type Raster, SEA_CELL } from '../pixels/raster';
import { TILT_STEPS } from '../sea/seaColours';
import type { Stage } from '../stage';
import { type Hue, type Lamp, shineOf } from './lamps';

const STEPS = 128;
const HUES: Record<Hue, Int32Array> = {
  flash: stepsOf(rgb(0xff8428), STEPS),
  lantern: stepsOf(rgb(0xb09c70), STEPS),
  charge: stepsOf(rgb(0x3c94ff), STEPS),
  venom: stepsOf(rgb(0x54d820), STEPS),
};

/** Of the picture's height. */
const LARGEST_SHARE = 0.36;
/** All the glows of a frame may cover the picture this many times. The rest are left out. */
const MOST_COVER = 0.4;
/** A glow that covers less than this share of it is always drawn. */
const SMALL_SHARE = 0.03;
const PATH = { lengthShare: 1.3, widthShare: 0.45 };

/** How well the sea mirrors a lamp at each tilt, from 0 to 255. */
const MIRRORS = Uint8Array.from(
  { length: TILT_STEPS },
  (_, tilt) => 30 + 225 * smoothstep(0.56, 0.38, tilt / TILT_STEPS),
);

export function drawGlows(raster: Raster, stage: Stage, lamps: readonly Lamp[]): void {
  const { camera, light, skyline } = stage;
  let room = MOST_COVER * raster.pixels.length;
  for (const lamp of lamps) {
    const at = project(camera, lamp, lamp.glowMetres);
    const strength = Math.min(1, shineOf(stage, lamp) * (0.4 + 0.5 * light.darkness));
    if (!at || strength < 0.03) {
      continue;
    }
    const radius = Math.min(LARGEST_SHARE * camera.height, lamp.glowMetres * at.pixelsPerMetre);
    const pixels = 4 * radius * radius;
    if (room < 0 && pixels > SMALL_SHARE * raster.pixels.length) {
      continue;
    }
    const y = at.y - lamp.z * at.pixelsPerMetre;
    const floor = skyline.rowBefore(camera, at.x, at.distance - (lamp.inlandMetres ?? 0));
    const glow = new Glow(HUES[lamp.hue], at.x, radius, strength);
    glow.fillAir(raster, y, Math.min(floor, at.y));
    if (floor === Infinity) {
      glow.fillWater(raster, at.y, Math.max(0, at.y - y));
    }
    room -= pixels;
  }
}

/** A glow is smooth, so two columns share a value. */
function firstPairFrom(column: number): number {
  return (Math.max(0, Math.ceil(column)) + 1) & ~1;
}

class Glow {
  readonly #steps: Int32Array;
  readonly #x: number;
  readonly #radius: number;
  readonly #strength: number;

  constructor(steps: Int32Array, x: number, radius: number, strength: number) {
    this.#steps = steps;
    this.#x = x;
    this.#radius = radius;
    this.#strength = strength;
  }

  fillAir({ pixels, width, height }: Raster, y: number, floor: number): void {
    const steps = this.#steps;
    const radius = this.#radius;
    const x = this.#x;
    const peak = this.#strength * (STEPS - 1);
    const curve = 1 / (radius * radius);
    const lastRow = Math.min(height, floor, y + radius);
    for (let row = Math.max(0, Math.ceil(y - radius)); row < lastRow; row++) {
      const middle = 1 - (row - y) * (row - y) * curve;
      const reach = radius * Math.sqrt(Math.max(0, middle));
      const to = Math.min(width, Math.floor(x + reach)) | 0;
      for (let column = firstPairFrom(x - reach); column < to; column += 2) {
        const share = middle - (column - x) * (column - x) * curve;
        const light = steps[(peak * share * share * share) | 0];
        const at = row * width + column;
        pixels[at] = brighten(pixels[at], light);
        pixels[at + 1] = brighten(pixels[at + 1], light);
      }
    }
  }

  /** The faces of the waves that mirror the sky mirror the lamp too, so the path breaks up on them. */
  fillWater({ pixels, width, height, tilts }: Raster, waterRow: number, lampRows: number): void {
    const steps = this.#steps;
    const x = this.#x;
    const cells = width / SEA_CELL + 1;
    const rows = PATH.lengthShare * this.#radius + lampRows;
    const lastRow = Math.min(height, waterRow + rows);
    for (let row = Math.max(0, Math.ceil(waterRow)); row < lastRow; row++) {
      const down = (row - waterRow) / rows;
      const reach = this.#radius * PATH.widthShare * (1.3 + down);
      const curve = 1 / (reach * reach);
      const peak =
        (this.#strength *
          (STEPS - 1) *
          (1 - down) *
          (1 - down) *
          Math.min(1, (row - waterRow + 1) / (1 + 0.6 * lampRows))) /
        255;
      const to = Math.min(width, Math.floor(x + reach)) | 0;
      for (let column = firstPairFrom(x - reach); column < to; column += 2) {
        const share = 1 - (column - x) * (column - x) * curve;
        const cell = row * cells + (column >> 2);
        const tilt = tilts[cell] + (((tilts[cell + 1] - tilts[cell]) * (column & 3)) >> 2);
        const light = steps[(peak * share * share * MIRRORS[tilt]) | 0];
        const at = row * width + column;
        pixels[at] = brighten(pixels[at], light);
        pixels[at + 1] = brighten(pixels[at + 1], light);
      }
    }
  }
}
