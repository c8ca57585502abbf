import { smoothstep, turnBetween } from '../../../../core/maths';
import { angleOfColumn, type Camera, isMagnified, RADIANS } from '../camera';
import { average, blend, brighten, mix, pack, stepsOf } from '../pixels/colour';
import type { Raster } from '../pixels/raster';
import { lazyTile } from '../pixels/tiles';
import { DEVIATION, enlarge, PackedTile, Walk } from '../pixels/walks';
import { glowAt, type Light, skyColour } from '../weather/light';
import { isThick } from '../weather/weathers';
import { Aurora } from './aurora';
import { drawStars, drawSun } from './heavens';

const cloudTile = lazyTile({ seed: 7, bits: 8, cycles: [3, 52], falloff: 0.7, waveCount: 130 });

const CLOUD_ALTITUDE_METRES = 2000;
const CLOUD_TEXEL_METRES = 44;
const WIND_METRES_PER_SECOND = 9;
/** Bends the layer down like a dome, so that low clouds keep some height. */
const CURVATURE = 0.3;
/** Light from above dies away over about this many radians of cloud. */
const SHADE_RADIANS = 0.016;
/** The same tile again, this much finer, frays the edges. */
const FRAY_FINENESS = 4.3;
const FRAY_WEIGHT = 0.34;
const MAGNIFIED_FINENESS = 3.3;
/** A cloud is opaque from this thickness on, which is 2 to the 11th. */
const OPAQUE_BITS = 11;
/** Of 255: the shade of a thin cloud, and what each deviation of thicker cloud above it adds. */
const LEAST_SHADE = 62;
const RELIEF_WEIGHT = 210;

/** The sky is worked out at every so many columns of every other row, and filled in between. */
const CELL = 4;
const GLOW_STEPS = 256;

export class Sky {
  readonly #light: Light;
  readonly #tile = new PackedTile(cloudTile());
  readonly #fray = enlarge(this.#tile);
  readonly #walk = new Walk();
  readonly #glows: Int32Array;
  /** From lit to shaded. */
  readonly #cloudColours: Int32Array;
  /** From 0 to 255 for each 256th of the thickness that is opaque. */
  readonly #opacities = Uint8Array.from(
    { length: 257 },
    (_, step) => 255 * smoothstep(0, 256, step),
  );
  readonly #aurora: Aurora | null;
  // For each cell of the row in hand.
  #besideSun = new Float32Array(0);
  #thickness = new Int32Array(0);
  #overhead = new Int32Array(0);
  #colours = new Int32Array(0);
  /** For each cell of each pair of rows, how much of the sky is hidden, from 0 to 255. */
  #covers = new Uint8Array(0);

  constructor(light: Light) {
    const { lit, shaded } = light.clouds;
    this.#light = light;
    this.#glows = stepsOf(light.glow, GLOW_STEPS);
    this.#cloudColours = Int32Array.from({ length: 256 }, (_, step) =>
      pack(...mix(lit, shaded, smoothstep(-60, 290, step))),
    );
    this.#aurora = light.hasAurora ? new Aurora() : null;
  }

  draw(raster: Raster, camera: Camera, seconds: number): void {
    const cells = raster.width / CELL + 1;
    if (this.#overhead.length !== cells || this.#covers.length < cells * raster.height) {
      this.#besideSun = new Float32Array(cells);
      this.#thickness = new Int32Array(cells);
      this.#overhead = new Int32Array(cells);
      this.#colours = new Int32Array(cells);
      this.#covers = new Uint8Array(cells * raster.height);
    }
    for (let cell = 0; cell < cells; cell++) {
      const bearing = camera.heading + angleOfColumn(camera, cell * CELL) / RADIANS;
      this.#besideSun[cell] = turnBetween(this.#light.sun.bearing, bearing) * RADIANS;
    }
    this.#aurora?.hang(camera, cells, seconds);
    for (let row = 0; row < camera.horizon; row += 2) {
      this.#gatherClouds(camera, row, seconds);
      this.#colourRow(camera, row);
      fillRows(raster, row, this.#colours);
    }
    if (camera.horizon % 2 === 0) {
      const last = (camera.horizon - 1) * raster.width;
      raster.pixels.copyWithin(last, last - raster.width, last);
    }
    const coverAt = (column: number, row: number): number =>
      this.#covers[(row >> 1) * cells + Math.round(column / CELL)] / 255;
    drawStars(raster, camera, this.#light, coverAt);
    drawSun(raster, camera, this.#light, coverAt);
  }

  #gatherClouds(camera: Camera, row: number, seconds: number): void {
    const { clouds, weather } = this.#light;
    const elevation = (camera.horizon - row) / camera.focal;
    const reach = CLOUD_ALTITUDE_METRES / (elevation + CURVATURE) / CLOUD_TEXEL_METRES;
    const stepU = (-camera.forwardY * reach * CELL) / camera.focal;
    const stepV = (camera.forwardX * reach * CELL) / camera.focal;
    const drift =
      (seconds * WIND_METRES_PER_SECOND * (1 + 4 * weather.whitecaps)) / CLOUD_TEXEL_METRES;
    const half = camera.width / CELL / 2;
    const u = camera.x / CLOUD_TEXEL_METRES - drift + camera.forwardX * reach - stepU * half;
    const v = camera.y / CLOUD_TEXEL_METRES + camera.forwardY * reach - stepV * half;
    const thickness = this.#thickness.fill((3 * clouds.cover - 1.5) * DEVIATION);
    this.#walk.aim(u, v, stepU, stepV).addTo(thickness, this.#tile, 1);
    const fray = this.#walk.aim(
      v * FRAY_FINENESS + drift,
      u * FRAY_FINENESS,
      stepV * FRAY_FINENESS,
      stepU * FRAY_FINENESS,
    );
    if (isMagnified(camera)) {
      // Magnified, the fray must be read smoothly, and needs a fray of its own.
      const fineness = FRAY_FINENESS * MAGNIFIED_FINENESS;
      fray.addTo(thickness, this.#tile, FRAY_WEIGHT);
      this.#walk
        .aim(u * fineness, v * fineness, stepU * fineness, stepV * fineness)
        .addFineTo(thickness, this.#fray, FRAY_WEIGHT / 2);
    } else {
      fray.addFineTo(thickness, this.#fray, FRAY_WEIGHT);
    }
    if (row === 0) {
      this.#overhead.set(thickness.map((each) => Math.max(0, each)));
    }
  }

  #colourRow(camera: Camera, row: number): void {
    const light = this.#light;
    const besideSun = this.#besideSun;
    const thickness = this.#thickness;
    const overhead = this.#overhead;
    const covers = this.#covers;
    const cloudColours = this.#cloudColours;
    const opacities = this.#opacities;
    const glows = this.#glows;
    const cells = overhead.length;

    const elevation = (camera.horizon - row) / camera.focal;
    const aboveSun = elevation - light.sun.elevationDegrees * RADIANS;
    const bank = Math.exp(-((elevation / light.weather.bankRadians) ** 1.3));
    const colours = this.#colours.fill(pack(...mix(skyColour(light, elevation), light.haze, bank)));
    this.#aurora?.addTo(colours, elevation);
    const opacity = (245 * smoothstep(-0.01, 0.055, elevation) * (1 - bank)) | 0;
    const absorption = (256 * Math.min(1, 2 / camera.focal / SHADE_RADIANS)) | 0;
    // Under a closed deck all cloud is thick, so thickness must count for less or it would be one grey.
    const depthWeight = (120 / (1 + 2.4 * Math.max(0, light.clouds.cover - 0.45))) | 0;
    const glowPeak = (GLOW_STEPS - 1) * (1 - bank * Number(isThick(light.weather)));

    let glow = 0;
    for (let cell = 0, at = (row >> 1) * cells; cell < cells; cell++, at++) {
      const thick = Math.max(0, thickness[cell]);
      const above = overhead[cell] + (Math.imul(thick - overhead[cell], absorption) >> 8);
      overhead[cell] = above;
      if ((cell & 1) === 0) {
        glow = (glowPeak * glowAt(besideSun[cell], aboveSun)) | 0;
      }
      if (thick === 0) {
        covers[at] = 0;
        colours[cell] = brighten(colours[cell], glows[glow]);
        continue;
      }
      const cover = Math.imul(opacities[Math.min(256, thick >> (OPAQUE_BITS - 8))], opacity) >> 8;
      const depth = Math.imul(thick, depthWeight) + Math.imul(above - thick, RELIEF_WEIGHT);
      const shade = Math.max(0, Math.min(255, LEAST_SHADE + (depth >> 12)));
      const shine = glow - (Math.imul(glow, Math.imul(cover, shade)) >> 18);
      covers[at] = cover;
      colours[cell] = brighten(blend(colours[cell], cloudColours[shade], cover), glows[shine]);
    }
  }
}

/** Spreads the cells' colours over a row, and over the row above as far as it lies between. */
function fillRows({ pixels, width }: Raster, row: number, colours: Int32Array): void {
  const up = row === 0 ? 0 : width;
  for (let cell = 1, at = row * width; cell < colours.length; cell++, at += CELL) {
    const first = colours[cell - 1];
    const third = average(first, colours[cell]);
    const second = average(first, third);
    const fourth = average(third, colours[cell]);
    pixels[at] = first;
    pixels[at + 1] = second;
    pixels[at + 2] = third;
    pixels[at + 3] = fourth;
    pixels[at - up] = average(first, pixels[at - 2 * up]);
    pixels[at - up + 1] = average(second, pixels[at - 2 * up + 1]);
    pixels[at - up + 2] = average(third, pixels[at - 2 * up + 2]);
    pixels[at - up + 3] = average(fourth, pixels[at - 2 * up + 3]);
  }
}
