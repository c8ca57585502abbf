import type { Point } from '../../../../core/geometry';
import { smoothstep } from '../../../../core/maths';
import { type Camera, NEAR_METRES, project } from '../camera';
import { blend, mix, pack, rgb } from '../pixels/colour';
import { type Raster, SEA_CELL } from '../pixels/raster';
import { bilinear, PackedTile } from '../pixels/walks';
import { waveTile } from '../pixels/waveTile';
import { clarityAt, hazeAt, type Light } from '../weather/light';
import { TILT_STEPS } from './seaColours';

/** In the order in which they are laid on the sea. */
const FROTHS = ['ink', 'ooze', 'white'] as const;
export type Froth = (typeof FROTHS)[number];

export interface FoamPatch extends Point {
  radiusMetres: number;
  /** From 0 to 1. */
  strength: number;
  /** White, if not given. */
  froth?: Froth;
}

/** Of 255. Any thicker, and foam would close into a plate. */
const THICKEST = 228;
const INK = rgb(0x0a0612);
/** It shines by its own light, so it is the same at any hour. */
const OOZE = rgb(0x8cff3c);

/** Foam stands a little proud of the water, which is why a far wake can be seen at all. */
const HEIGHT_PER_RADIUS = 0.09;
const LACE_TEXEL_METRES: Record<Froth, number> = { white: 0.17, ooze: 0.34, ink: 0.34 };
/** Where a pixel is narrower than this, the lace is so coarse that two columns can share one reading. */
const PAIRED_PIXEL_METRES = 0.12;

/** Lays foam on the sea: patches are added up first, then broken into lace in one pass. */
export class FoamLayer {
  readonly #light: Light;
  readonly #lace = new PackedTile(waveTile()).corners;
  /** In 256ths, and in paired rows only at the even columns. */
  #cover = new Int32Array(0);
  /** For each row, the first column with foam and the one after the last. */
  #from = new Int32Array(0);
  #to = new Int32Array(0);

  constructor(light: Light) {
    this.#light = light;
  }

  draw(raster: Raster, camera: Camera, patches: Iterable<FoamPatch>): void {
    if (this.#cover.length !== raster.pixels.length || this.#from.length !== raster.height) {
      this.#cover = new Int32Array(raster.pixels.length);
      this.#from = new Int32Array(raster.height);
      this.#to = new Int32Array(raster.height);
    }
    const all = [...patches];
    for (const froth of FROTHS) {
      this.#from.fill(raster.width);
      this.#to.fill(0);
      for (const patch of all) {
        if ((patch.froth ?? 'white') === froth) {
          this.#add(camera, patch);
        }
      }
      for (let row = camera.horizon; row < raster.height; row++) {
        if (this.#from[row] < this.#to[row]) {
          this.#paintRow(raster, camera, row, froth);
        }
      }
    }
  }

  #add(camera: Camera, patch: FoamPatch): void {
    const { radiusMetres } = patch;
    const centre = project(camera, patch, radiusMetres);
    if (!centre) {
      return;
    }
    const strength = patch.strength * clarityAt(this.#light, centre.distance);
    const rowAt = (metres: number): number =>
      camera.horizon + (camera.eyeMetres * camera.focal) / metres;
    const top =
      rowAt(centre.distance + radiusMetres) -
      Math.min(1, HEIGHT_PER_RADIUS * radiusMetres) * centre.pixelsPerMetre -
      0.5;
    const bottom = rowAt(Math.max(NEAR_METRES, centre.distance - radiusMetres)) + 0.5;
    // A patch that reaches the lens would cover the picture, so it gives way.
    const amount =
      150 * strength * smoothstep(0, radiusMetres, centre.distance - radiusMetres - NEAR_METRES);
    if (amount < 1) {
      return;
    }
    const halfWidth = Math.max(1, radiusMetres * centre.pixelsPerMetre);
    const curve = (256 * amount) / (halfWidth * halfWidth);
    const width = camera.width | 0;
    const cover = this.#cover;
    const lastRow = Math.min(camera.height, Math.ceil(bottom));
    for (let row = Math.max(camera.horizon, Math.floor(top)) | 0; row < lastRow; row++) {
      const down = (2 * (row + 0.5 - top)) / (bottom - top) - 1;
      const peak = 1 - down * down;
      if (peak <= 0) {
        continue;
      }
      const reach = halfWidth * Math.sqrt(peak);
      const stride = strideOf(camera, row);
      const from = Math.max(0, Math.ceil((centre.x - reach) / stride) * stride) | 0;
      const to = Math.min(width, Math.ceil(centre.x + reach)) | 0;
      // A parabola, by its first and second differences.
      const offset = from - centre.x;
      const bend = 2 * curve * stride * stride;
      let height = 256 * amount * peak - curve * offset * offset;
      let rise = -curve * stride * (2 * offset + stride);
      for (let at = row * width + from, end = row * width + to; at < end; at += stride) {
        cover[at] += height | 0;
        height += rise;
        rise -= bend;
      }
      this.#from[row] = Math.min(this.#from[row], from);
      this.#to[row] = Math.max(this.#to[row], to);
    }
  }

  #paintRow({ pixels, tilts, width }: Raster, camera: Camera, row: number, froth: Froth): void {
    const light = this.#light;
    const cover = this.#cover;
    const lace = this.#lace;
    const distance = (camera.eyeMetres * camera.focal) / (row - camera.horizon + 0.5);
    const fresh = { white: light.foam, ooze: OOZE, ink: INK }[froth];
    const colour = pack(...mix(fresh, light.haze, hazeAt(light, distance)));
    const texelMetres = LACE_TEXEL_METRES[froth];
    const step = distance / camera.focal / texelMetres;
    const holeWeight = (800 * (1 - 0.7 * smoothstep(0.5, 4, step))) | 0;
    const cells = width / SEA_CELL + 1;
    const stride = strideOf(camera, row);
    const from = this.#from[row];
    const left = (from - width / 2) * step;
    // In 16.16 fixed point, as in a walk.
    const stepU = (-camera.forwardY * step * stride * 65536) | 0;
    const stepV = (camera.forwardX * step * stride * 65536) | 0;
    let u =
      (((camera.x + camera.forwardX * distance) / texelMetres - camera.forwardY * left) * 65536) |
      0;
    let v =
      (((camera.y + camera.forwardY * distance) / texelMetres + camera.forwardX * left) * 65536) |
      0;
    for (let at = row * width + from, end = row * width + this.#to[row]; at < end; at += stride) {
      const amount = Math.min(255, cover[at] >> 8);
      cover[at] = 0;
      if (amount > 0) {
        const word = lace[((v >> 8) & 0xff00) | ((u >> 16) & 0xff)];
        // Foam lasts longest along the lines where the tile crosses zero, which makes a net.
        const hole = Math.abs(bilinear(word, (u >> 8) & 255, (v >> 8) & 255) - 32768);
        // It lies thickest on the backs of the waves, which gives it their shape.
        const lean = TILT_STEPS / 2 - tilts[row * cells + ((at - row * width) >> 2)];
        const heaped = Math.min(THICKEST, amount) + ((Math.imul(lean, amount) * 3) >> 8);
        const laced = heaped + (heaped >> 3) - (Math.imul(hole, holeWeight) >> 16);
        const share = Math.min(240, Math.max(heaped >> 2, laced));
        pixels[at] = blend(pixels[at], colour, share);
        if (stride === 2) {
          pixels[at + 1] = blend(pixels[at + 1], colour, share);
        }
      }
      u = (u + stepU) | 0;
      v = (v + stepV) | 0;
    }
  }
}

/** How many columns of a row share one reading. */
function strideOf({ eyeMetres, horizon }: Camera, row: number): number {
  return eyeMetres < PAIRED_PIXEL_METRES * (row - horizon) ? 2 : 1;
}
