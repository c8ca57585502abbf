import { smoothstep } from '../../../../core/maths';
import { type Chart, TILE_METRES } from '../../../sim/chart';
import type { Camera } from '../camera';
import { brighten, filtered, stepsOf } from '../pixels/colour';
import { type Raster, WIDTH_UNIT } from '../pixels/raster';
import { daylightOf, hazeAt, type Light } from '../weather/light';

const STEPS = 64;
/** The bottom starts to show at the first depth, and is at its brightest at the second. */
const DEEP_METRES = 75;
const SHALLOW_METRES = 12;

/** Lightens the sea where the bottom shows through. */
export class Shoals {
  readonly #chart: Chart;
  readonly #light: Light;
  readonly #steps: Int32Array;
  /** For each tile, from 0 to 1. */
  readonly #shallowness: Float32Array;

  constructor(chart: Chart, light: Light) {
    this.#chart = chart;
    this.#light = light;
    this.#steps = stepsOf(filtered(light.climate.shallows, daylightOf(light)), STEPS);
    this.#shallowness = Float32Array.from(
      chart.elevation,
      (metres) => smoothstep(DEEP_METRES, SHALLOW_METRES, -metres) ** 2,
    );
  }

  draw({ pixels, width, height }: Raster, camera: Camera): void {
    const steps = this.#steps;
    for (let row = camera.horizon; row < height; row++) {
      const distance = (camera.eyeMetres * camera.focal) / (row - camera.horizon + 0.5);
      const peak = (STEPS - 1) * (1 - hazeAt(this.#light, distance)) ** 2;
      const tilesPerPixel = distance / camera.focal / TILE_METRES;
      const stepX = -camera.forwardY * tilesPerPixel;
      const stepY = camera.forwardX * tilesPerPixel;
      const x = (camera.x + camera.forwardX * distance) / TILE_METRES - (stepX * width) / 2;
      const y = (camera.y + camera.forwardY * distance) / TILE_METRES - (stepY * width) / 2;
      // A reading serves for half a tile's width.
      const span = Math.max(WIDTH_UNIT, Math.min(6 * WIDTH_UNIT, (0.5 / tilesPerPixel) | 0));
      let left = (256 * peak * this.#at(x, y)) | 0;
      for (let column = 0; column < width; column += span) {
        const right =
          (256 * peak * this.#at(x + stepX * (column + span), y + stepY * (column + span))) | 0;
        const rise = ((right - left) / span) | 0;
        const end = left + right < 512 ? 0 : row * width + Math.min(width, column + span);
        for (let at = row * width + column, level = left; at < end; at++, level += rise) {
          pixels[at] = brighten(pixels[at], steps[level >> 8]);
        }
        left = right;
      }
    }
  }

  #at(tilesEast: number, tilesSouth: number): number {
    const { width, height } = this.#chart;
    const field = this.#shallowness;
    const x = tilesEast - 0.5;
    const y = tilesSouth - 0.5;
    if (x < 0 || y < 0 || x >= width - 1 || y >= height - 1) {
      return 0;
    }
    const tile = (y | 0) * width + (x | 0);
    const across = x - (x | 0);
    const upper = field[tile] + (field[tile + 1] - field[tile]) * across;
    const lower = field[tile + width] + (field[tile + width + 1] - field[tile + width]) * across;
    return upper + (lower - upper) * (y - (y | 0));
  }
}
