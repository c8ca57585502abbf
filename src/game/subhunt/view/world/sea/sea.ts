import { turnBetween } from '../../../../core/maths';
import { angleOfColumn, type Camera, RADIANS } from '../camera';
import { blend, pack } from '../pixels/colour';
import { hazeAt, type Light } from '../weather/light';
import { type Raster, SEA_CELL } from '../pixels/raster';
import { coloursFor, SHINE_STEPS, tabulateSea, TILT_STEPS } from './seaColours';
import { Waves } from './waves';
import { isThick } from '../weather/weathers';

/** The shine changes slowly along a row, and is worked out once for this many cells. */
const SHINE_CELLS = 4;

/** Colours the waves. */
export class Sea {
  readonly #light: Light;
  readonly #colours: Int32Array;
  readonly #waves: Waves;
  /** The square of each cell's angle from the sun. */
  #offSun = new Float32Array(0);

  constructor(light: Light) {
    this.#light = light;
    this.#colours = tabulateSea(light);
    this.#waves = new Waves(light.weather);
  }

  draw(raster: Raster, camera: Camera, seconds: number): void {
    const cells = raster.width / SEA_CELL + 1;
    if (this.#offSun.length !== cells) {
      this.#offSun = new Float32Array(cells);
    }
    for (let cell = 0; cell < cells; cell++) {
      const bearing = camera.heading + angleOfColumn(camera, cell * SEA_CELL) / RADIANS;
      this.#offSun[cell] = (turnBetween(this.#light.sun.bearing, bearing) * RADIANS) ** 2;
    }
    this.#waves.draw(raster, camera, seconds);
    for (let row = camera.horizon; row < raster.height; row++) {
      const depression = (row - camera.horizon + 0.5) / camera.focal;
      this.#shade(raster, row, depression);
      this.#veil(raster, row, camera.eyeMetres / depression);
    }
  }

  #shade({ pixels, tilts, width }: Raster, row: number, depression: number): void {
    const colours = this.#colours;
    const offSun = this.#offSun;
    const cells = offSun.length;
    const first = coloursFor(depression);
    const path = (0.035 + 0.3 * depression) ** 2;
    // Each row rounds the shine at another point, or its steps would stand as bands.
    const dither = (row * 0.618) % 1;
    let left = tilts[row * cells];
    let base = first;
    for (let cell = 1, at = row * width; cell < cells; cell++, at += SEA_CELL) {
      const right = tilts[row * cells + cell];
      if ((cell & (SHINE_CELLS - 1)) === 1) {
        const shine = (0.76 * path) / (path + offSun[cell]) + 0.024 / (0.1 + offSun[cell]);
        base = first + ((shine * (SHINE_STEPS - 1) + dither) | 0) * TILT_STEPS;
      }
      pixels[at] = colours[base + left];
      pixels[at + 1] = colours[base + ((3 * left + right) >> 2)];
      pixels[at + 2] = colours[base + ((left + right) >> 1)];
      pixels[at + 3] = colours[base + ((left + 3 * right) >> 2)];
      left = right;
    }
  }

  #veil({ pixels, width }: Raster, row: number, distance: number): void {
    const light = this.#light;
    // In fair weather the horizon stays a line; in thick weather it is lost.
    const most = isThick(light.weather) ? 1 : 0.55;
    const share = (256 * most * hazeAt(light, distance) - 8) * (256 / 248);
    if (share < 2) {
      return;
    }
    const haze = pack(light.haze[0], light.haze[1], light.haze[2]);
    for (let at = row * width, end = at + width; at < end; at++) {
      pixels[at] = blend(pixels[at], haze, share | 0);
    }
  }
}
