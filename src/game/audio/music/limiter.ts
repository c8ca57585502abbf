import { BLOCK_SAMPLES, type Block } from './block';

/** The effects' limiter lets through 0.7 of full scale, and the two are added. */
export const CEILING = 0.295;

const RELEASE_SECONDS = 0.12;
/** Feedback leaves an offset in some patches. */
const RUMBLE_HERTZ = 25;

/** The last stage: takes out what is below hearing, and holds rare peaks under the ceiling. */
export class Limiter {
  private readonly recovery: number;
  private readonly rumbleIntake: number;
  private gain = 1;
  private leftRumble = 0;
  private rightRumble = 0;

  constructor(sampleRate: number) {
    this.recovery = 1 / (RELEASE_SECONDS * sampleRate);
    this.rumbleIntake = (2 * Math.PI * RUMBLE_HERTZ) / sampleRate;
  }

  render(block: Block, left: Float32Array, right: Float32Array, offset: number): void {
    const { recovery, rumbleIntake } = this;
    let { gain, leftRumble, rightRumble } = this;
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
    this.gain = gain;
    this.leftRumble = leftRumble;
    this.rightRumble = rightRumble;
  }
}
