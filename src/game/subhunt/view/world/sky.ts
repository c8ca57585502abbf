import { turnBetween } from '../../../core/maths';
import { angleOfColumn, type Camera, RADIANS } from './camera';
import { average, blend, pack, smoothstep } from './colour';
import { glowAt, type Light, skyColour } from './light';
import type { Raster } from './raster';
import { lazyTile, sample } from './tiles';

const cloudTile = lazyTile({ seed: 7, bits: 9, cycles: [2, 120], falloff: 0.72, waveCount: 150 });

const CLOUDS = {
  altitudeMetres: 1500,
  texelMetres: 15,
  windMetresPerSecond: 9,
  /** Bends the layer down like a dome, so that low clouds keep some height. */
  curvature: 0.2,
  /** Light from above dies away over about this many radians of cloud. */
  shadeRadians: 0.022,
};

/** The sky is worked out at every so many columns, and filled in between. */
const CELL = 8;

const SUN_RADIANS = 0.0125;

export class Sky {
  readonly #light: Light;
  readonly #tile = cloudTile();
  #besideSun = new Float32Array(0);
  /** For each column, how much cloud lies just above the row being drawn. */
  #overhead = new Float32Array(0);

  constructor(light: Light) {
    this.#light = light;
  }

  draw(raster: Raster, camera: Camera, seconds: number): void {
    const cells = raster.width / CELL + 1;
    if (this.#overhead.length !== cells) {
      this.#overhead = new Float32Array(cells);
      this.#besideSun = new Float32Array(cells);
    }
    for (let cell = 0; cell < cells; cell++) {
      const bearing = camera.heading + angleOfColumn(camera, cell * CELL) / RADIANS;
      this.#besideSun[cell] = turnBetween(this.#light.sun.bearing, bearing) * RADIANS;
    }
    // Every other row is worked out, and the last one always.
    let previous = -2;
    for (
      let row = 0;
      row < camera.horizon;
      row = Math.max(row + 1, Math.min(row + 2, camera.horizon - 1))
    ) {
      this.#drawRow(raster, camera, row, seconds);
      if (row > 0 && row - previous === 2) {
        fillBetween(raster, row - 1);
      }
      previous = row;
    }
    this.#drawSun(raster, camera);
  }

  #drawRow({ pixels, width }: Raster, camera: Camera, row: number, seconds: number): void {
    const { glow, clouds, sun } = this.#light;
    const { lit, shaded } = clouds;
    const besideSun = this.#besideSun;
    const overhead = this.#overhead;
    const tile = this.#tile;

    const elevation = (camera.horizon - row) / camera.focal;
    const aboveSun = elevation - sun.elevationDegrees * RADIANS;
    const [skyRed, skyGreen, skyBlue] = skyColour(this.#light, elevation);
    const opacity = 0.94 * smoothstep(-0.01, 0.06, elevation);
    const threshold = 1.5 - 3 * clouds.cover;
    const absorption = Math.min(1, 2 / camera.focal / CLOUDS.shadeRadians);

    const reach = CLOUDS.altitudeMetres / (elevation + CLOUDS.curvature) / CLOUDS.texelMetres;
    const stepU = (-camera.forwardY * reach * CELL) / camera.focal;
    const stepV = (camera.forwardX * reach * CELL) / camera.focal;
    const drift = seconds * CLOUDS.windMetresPerSecond;
    let u =
      (camera.x + drift) / CLOUDS.texelMetres +
      camera.forwardX * reach -
      (stepU * width) / CELL / 2;
    let v = camera.y / CLOUDS.texelMetres + camera.forwardY * reach - (stepV * width) / CELL / 2;

    let left = 0;
    for (let cell = 0, at = row * width - CELL; cell < overhead.length; cell++, at += CELL) {
      let red = skyRed;
      let green = skyGreen;
      let blue = skyBlue;
      let shine = glowAt(besideSun[cell], aboveSun);
      const thickness = Math.max(0, sample(tile, u, v) - threshold);
      overhead[cell] =
        row === 0 ? thickness : overhead[cell] + (thickness - overhead[cell]) * absorption;
      if (thickness > 0) {
        const cover = opacity * smoothstep(0, 0.75, thickness);
        const shade = Math.min(1, Math.max(0, 0.22 + 1.05 * overhead[cell] - 0.5 * thickness));
        red += (lit[0] + (shaded[0] - lit[0]) * shade - red) * cover;
        green += (lit[1] + (shaded[1] - lit[1]) * shade - green) * cover;
        blue += (lit[2] + (shaded[2] - lit[2]) * shade - blue) * cover;
        shine *= 1 - 0.45 * cover * shade;
      }
      const right = pack(red + glow[0] * shine, green + glow[1] * shine, blue + glow[2] * shine);
      if (cell > 0) {
        fillCell(pixels, at, left, right);
      }
      left = right;
      u += stepU;
      v += stepV;
    }
  }

  #drawSun({ pixels, width }: Raster, camera: Camera): void {
    const { bearing, elevationDegrees, colour } = this.#light.sun;
    const offView = turnBetween(camera.heading, bearing);
    if (Math.abs(offView) > 60) {
      return;
    }
    const centreX = width / 2 + Math.tan(offView * RADIANS) * camera.focal;
    const centreY = camera.horizon - elevationDegrees * RADIANS * camera.focal;
    const radius = SUN_RADIANS * camera.focal;
    const reach = radius * 2.4;
    const packed = pack(...colour);
    const lastRow = Math.min(camera.horizon - 1, centreY + reach);
    const lastColumn = Math.min(width - 1, centreX + reach);
    for (let row = Math.max(0, Math.floor(centreY - reach)); row <= lastRow; row++) {
      for (let column = Math.max(0, Math.floor(centreX - reach)); column <= lastColumn; column++) {
        const distance = Math.sqrt((column - centreX) ** 2 + (row - centreY) ** 2);
        const disc = 1 - smoothstep(radius - 1.5, radius + 1.5, distance);
        const bloom = 0.7 * (1 - smoothstep(0, reach, distance)) ** 1.5;
        pixels[row * width + column] = blend(
          pixels[row * width + column],
          packed,
          (Math.max(disc, bloom) * 256) | 0,
        );
      }
    }
  }
}

function fillCell(pixels: Int32Array, at: number, left: number, right: number): void {
  const middle = average(left, right);
  const firstQuarter = average(left, middle);
  const lastQuarter = average(middle, right);
  pixels[at] = left;
  pixels[at + 1] = average(left, firstQuarter);
  pixels[at + 2] = firstQuarter;
  pixels[at + 3] = average(firstQuarter, middle);
  pixels[at + 4] = middle;
  pixels[at + 5] = average(middle, lastQuarter);
  pixels[at + 6] = lastQuarter;
  pixels[at + 7] = average(lastQuarter, right);
}

function fillBetween({ pixels, width }: Raster, row: number): void {
  for (let at = row * width, end = at + width; at < end; at++) {
    pixels[at] = average(pixels[at - width], pixels[at + width]);
  }
}
