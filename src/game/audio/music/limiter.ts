import { BLOCK_SAMPLES, type Block } from './block';

/** The effects' limiter lets through 0.7 of full scale, and the two are added. */
export const CEILING = 0.295;

const RELEASE_SECONDS = 0.12;
/** Feedback leaves an offset in some patches. */
const RUMBLE_HERTZ = 25;

/** The last stage: takes out what is below hearing, and holds rare peaks under the ceiling. */
export class Limiter {
  readonly #recovery: number;
  readonly #rumbleIntake: number;
  #gain = 1;
  #leftRumble = 0;
  #rightRumble = 0;

  constructor(sampleRate: number) {
    this.#recovery = 1 / (RELEASE_SECONDS * sampleRate);
    this.#rumbleIntake = (2 * Math.PI * RUMBLE_HERTZ) / sampleRate;
  }

  render(block: Block, left: Float32Array, right: Float32Array, offset: number): void {
    const recovery = this.#recovery;
    const rumbleIntake = this.#rumbleIntake;
    let gain = this.#gain;
    let leftRumble = this.#leftRumble;
    let rightRumble = this.#rightRumble;
    for (let index = 0; index < BLOCK_SAMPLES; index++) {
      leftRumble += (block.left[index] - leftRumble) * rumbleIntake;
      rightRumble += (block.right[index] - rightRumble) * rumbleIntake;
      const leftSample = block.left[index] - leftRumble;
      const rightSample = block.right[index] - rightRumble;
      const peak = Math.max(Math.abs(leftSample), Math.abs(rightSample));
      gain += (1 - gain) * recovery;
      if (peak * gain > CEILING) {
        gain = CEILING / peak;
      }
      left[offset + index] = leftSample * gain;
      right[offset + index] = rightSample * gain;
    }
    this.#gain = gain;
    this.#leftRumble = leftRumble;
    this.#rightRumble = rightRumble;
  }
}
