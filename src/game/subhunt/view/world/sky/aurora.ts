import { smoothstep } from '../../../../core/maths';
import { angleOfColumn, type Camera, RADIANS } from '../camera';
import { along, blend, brighten, dimmed, pack, rgb } from '../pixels/colour';
import { sample } from '../pixels/tiles';
import { waveTile } from '../pixels/waveTile';

/** Elevations in radians. `turns` is how often its hem rises and falls round the horizon. */
const CURTAINS = [
  { hem: 0.062, sway: 0.026, height: 0.12, turns: 7, brightness: 0.7 },
  { hem: 0.115, sway: 0.045, height: 0.2, turns: 5, brightness: 1 },
];
const STEPS = 256;
const COLOURS = [0x40ff9c, 0x20d890, 0x2890a0, 0x7040b8, 0x802878].map(rgb);
/** Whole tiles, so that the rays close round the horizon. */
const RAY_TEXELS_PER_RADIAN = (8 * 256) / (2 * Math.PI);

/** Curtains of rays, brightest at the hem, that ripple slowly. */
export class Aurora {
  /** From the hem up. */
  readonly #colours = Int32Array.from({ length: STEPS }, (_, step) => {
    const up = step / STEPS;
    return pack(...dimmed(along(COLOURS, up * 1.15), smoothstep(0, 0.09, up) * (1 - up) ** 1.5));
  });
  // For each cell, one curtain after the other.
  #hems = new Float32Array(0);
  #stepsPerRadian = new Float32Array(0);
  #strengths = new Int32Array(0);

  hang(camera: Camera, cells: number, seconds: number): void {
    if (this.#hems.length !== cells * CURTAINS.length) {
      this.#hems = new Float32Array(cells * CURTAINS.length);
      this.#stepsPerRadian = new Float32Array(this.#hems.length);
      this.#strengths = new Int32Array(this.#hems.length);
    }
    const time = camera.isCalm ? 0 : seconds;
    CURTAINS.forEach(({ hem, sway, height, turns, brightness }, curtain) => {
      for (let cell = 0, at = curtain * cells; cell < cells; cell++, at++) {
        const angle =
          camera.heading * RADIANS + angleOfColumn(camera, (cell * camera.width) / (cells - 1));
        const wave = angle * turns + time * 0.11 + curtain * 2;
        const fold = Math.sin(angle * (4 * turns + 1) - time * 0.37 + 1.6 * Math.sin(wave));
        const ray = sample(
          waveTile(),
          angle * RAY_TEXELS_PER_RADIAN + time * 2,
          curtain * 90 + time * 1.6,
        );
        const presence = 0.68 + 0.32 * Math.sin(angle * (turns + 3) + time * 0.17);
        this.#hems[at] = hem + sway * (Math.sin(wave) + 0.33 * fold);
        this.#stepsPerRadian[at] = STEPS / (height * (1 + 0.1 * ray));
        this.#strengths[at] =
          256 * Math.max(0, Math.min(1, brightness * presence * (0.75 + 0.11 * ray - 0.2 * fold)));
      }
    });
  }

  addTo(colours: Int32Array, elevation: number): void {
    const hems = this.#hems;
    for (let first = 0; first < hems.length; first += colours.length) {
      for (let cell = 0, at = first; cell < colours.length; cell++, at++) {
        const step = ((elevation - hems[at]) * this.#stepsPerRadian[at]) | 0;
        if (step > 0 && step < STEPS) {
          colours[cell] = brighten(
            colours[cell],
            blend(0, this.#colours[step], this.#strengths[at]),
          );
        }
      }
    }
  }
}
