import type { Shape } from './patch';

/** Time constants to fall by 60 dB. */
const DECAY_CONSTANTS = 6.9;
const SILENT_LEVEL = 0.004;

/** Follows a shape, one block of samples at a time. */
export class Envelope {
  level = 0;
  #isRising = false;
  #rise = 0;
  #floor = 0;
  #fall = 0;
  #releaseFall = 0;

  get isSilent(): boolean {
    return !this.#isRising && this.level < SILENT_LEVEL;
  }

  /** The level it has, or is about to reach. */
  get promise(): number {
    return this.#isRising ? 1 : this.level;
  }

  /** `pace` above 1 shortens the decay. */
  start(shape: Shape, blockSeconds: number, pace: number): void {
    this.level = 0;
    this.#isRising = true;
    this.#rise = blockSeconds / shape.attack;
    this.#floor = shape.sustain;
    this.#fall = Math.exp((-DECAY_CONSTANTS * blockSeconds * pace) / shape.decay);
    this.#releaseFall = Math.exp((-DECAY_CONSTANTS * blockSeconds * pace) / shape.release);
  }

  release(): void {
    // A blow lands in full, however soon its key is let go.
    this.#isRising &&= this.#rise >= 1;
    this.#floor = 0;
    this.#fall = this.#releaseFall;
  }

  advance(): number {
    if (this.#isRising) {
      this.level = Math.min(1, this.level + this.#rise);
      this.#isRising = this.level < 1;
    } else {
      this.level = this.#floor + (this.level - this.#floor) * this.#fall;
    }
    return this.level;
  }
}
