// The sea from within: the surface overhead, the bottom, and shafts of light between them.
import { contextOf, createCanvas } from '../../../../canvas';
import { smoothstep } from '../../../../core/maths';
import { type Camera, createCamera, RADIANS } from '../camera';
import { blend, dimmed, filtered, mix, pack, rgb, type Rgb } from '../pixels/colour';
import { Raster } from '../pixels/raster';
import { DEVIATION, PackedTile, Walk } from '../pixels/walks';
import { waveTile } from '../pixels/waveTile';
import type { Light } from '../weather/light';

/** Water blurs everything, so a small picture is enough. */
const WIDTH = 320;
const HEIGHT = 180;

const SHALLOW = { above: rgb(0x38b4cc), below: rgb(0x063460) };
const DEEP = { above: rgb(0x0e4c8c), below: rgb(0x020a20) };
const SHINE = rgb(0xc8f8ff);
const SAND = rgb(0x7cb0a8);
const DARK_FROM_METRES = 110;
/** The surface and the bottom fade over about this distance. */
const CLEAR_METRES = 120;
const NEAREST_METRES = 3;
const RIPPLE_TEXEL_METRES = 0.55;
/** Whole tiles, so that the shafts close round the horizon. */
const SHAFT_TEXELS_PER_RADIAN = (2 * 256) / (2 * Math.PI);

export class DeepWater {
  readonly #raster = new Raster(WIDTH, HEIGHT);
  readonly #picture = createCanvas(WIDTH, HEIGHT);
  readonly #tile = new PackedTile(waveTile());
  readonly #walk = new Walk();
  readonly #ripples = new Int32Array(WIDTH);
  readonly #shafts = new Int32Array(WIDTH);
  readonly #filter: Rgb;

  constructor({ climate, darkness }: Light) {
    this.#filter = dimmed(mix([1, 1, 1], climate.water, 0.55), 1 - 0.4 * darkness);
  }

  /** `depth` is the lens's, and `floorMetres` how far the bottom lies below it. */
  draw(
    context: CanvasRenderingContext2D,
    view: Camera,
    seconds: number,
    { depth, floorMetres }: { depth: number; floorMetres: number },
  ): void {
    const camera = createCamera(view, WIDTH, HEIGHT);
    // The picture is stretched over a window of any shape.
    const focalDown = (view.focal * HEIGHT) / view.height;
    const gloom = smoothstep(0, DARK_FROM_METRES, depth);
    const above = mix(SHALLOW.above, DEEP.above, gloom);
    const below = mix(SHALLOW.below, DEEP.below, gloom);
    const time = camera.isCalm ? 0.3 * seconds : seconds;
    for (let row = 0; row < HEIGHT; row++) {
      const elevation = (camera.horizon - row - 0.5) / focalDown;
      const distance =
        Math.max(NEAREST_METRES, elevation > 0 ? depth : floorMetres) / Math.abs(elevation);
      const clarity =
        Math.exp(-distance / CLEAR_METRES) * smoothstep(0.01, 0.12, Math.abs(elevation));
      const water = mix(above, below, row / HEIGHT);
      const bright =
        elevation > 0 ? mix(water, SHINE, clarity) : mix(water, SAND, clarity * (1 - 0.6 * gloom));
      const dark = elevation > 0 ? water : mix(water, bright, 0.3);
      this.#gather(camera, { row, distance: clarity > 0.02 ? distance : 0, time });
      this.#fillRow(
        row,
        [dark, bright],
        0.3 * (1 - 0.6 * gloom) * smoothstep(0.95 * HEIGHT, 0, row),
      );
    }
    this.#raster.putOn(contextOf(this.#picture));
    context.drawImage(this.#picture, 0, 0, view.width, view.height);
  }

  #gather(
    camera: Camera,
    { row, distance, time }: { row: number; distance: number; time: number },
  ): void {
    // The shafts fan out downwards.
    const fan = SHAFT_TEXELS_PER_RADIAN / camera.focal / (0.62 + (0.75 * row) / HEIGHT);
    const shaft = camera.heading * RADIANS * SHAFT_TEXELS_PER_RADIAN - (fan * WIDTH) / 2;
    this.#walk.aim(shaft, time * 1.4, fan, 0).addTo(this.#shafts.fill(0), this.#tile, 1);

    const ripples = this.#ripples.fill(0);
    if (distance > 0) {
      const step = distance / camera.focal / RIPPLE_TEXEL_METRES;
      const u =
        (camera.x + camera.forwardX * distance) / RIPPLE_TEXEL_METRES +
        (camera.forwardY * step * WIDTH) / 2;
      const v =
        (camera.y + camera.forwardY * distance) / RIPPLE_TEXEL_METRES -
        (camera.forwardX * step * WIDTH) / 2;
      this.#walk
        .aim(u + time * 3, v, -camera.forwardY * step, camera.forwardX * step)
        .addTo(ripples, this.#tile, 1);
    }
  }

  #fillRow(row: number, [dark, bright]: [Rgb, Rgb], shaftShare: number): void {
    const { pixels } = this.#raster;
    const ripples = this.#ripples;
    const shafts = this.#shafts;
    const from = pack(...filtered(dark, this.#filter));
    const to = pack(...filtered(bright, this.#filter));
    const shine = pack(...filtered(SHINE, this.#filter));
    const gain = ((shaftShare * 256 * 65536) / (3 * DEVIATION)) | 0;
    for (let column = 0; column < WIDTH; column++) {
      // Light gathers in a net, where the tile crosses zero.
      const net = Math.max(0, 255 - (Math.abs(ripples[column]) >> 5));
      const shaft = Math.imul(Math.max(0, shafts[column] + DEVIATION / 2), gain) >> 16;
      pixels[row * WIDTH + column] = blend(blend(from, to, (net * net) >> 8), shine, shaft);
    }
  }
}
