import { BLOCK_SAMPLES, type Block } from './block';

/** No two share a factor, so their echoes never line up. */
const LINE_MILLISECONDS = [31.3, 37.9, 43.1, 49.9, 59.3, 67.7, 79.1, 89.3];
const DIFFUSER_MILLISECONDS = [4.7, 7.9, 12.7];
const DIFFUSION = 0.62;
const DECAY_SECONDS = 2.1;
const DAMPING_HERTZ = 4800;
/** Bass in a hall is only mud. */
const LOW_CUT_HERTZ = 180;
const WET_GAIN = 0.3;
/** Keeps a dying echo out of the denormal numbers, which are slow. */
const FLOOR = 1e-18;

function intakeOf(hertz: number, sampleRate: number): number {
  return 1 - Math.exp((-2 * Math.PI * hertz) / sampleRate);
}

class Delay {
  readonly samples: Float32Array;
  position = 0;

  constructor(milliseconds: number, sampleRate: number) {
    const length = Math.round((milliseconds * sampleRate) / 1000);
    this.samples = new Float32Array(Math.max(BLOCK_SAMPLES, length));
  }

  /** An all-pass filter, in place. */
  diffuse(signal: Float64Array): void {
    const { samples } = this;
    let { position } = this;
    for (let index = 0; index < BLOCK_SAMPLES; index++) {
      const stored = signal[index] + DIFFUSION * samples[position];
      signal[index] = samples[position] - DIFFUSION * stored;
      samples[position] = stored;
      position = position + 1 === samples.length ? 0 : position + 1;
    }
    this.position = position;
  }
}

class EchoLine extends Delay {
  readonly #echo = new Float64Array(BLOCK_SAMPLES);
  readonly #decay: number;
  readonly #intake: number;
  #damped = 0;

  constructor(milliseconds: number, sampleRate: number) {
    super(milliseconds, sampleRate);
    this.#decay = 10 ** ((-3 * milliseconds) / 1000 / DECAY_SECONDS);
    this.#intake = intakeOf(DAMPING_HERTZ, sampleRate);
  }

  /** Adds its echo to one ear, and takes its share from what all lines are fed. */
  read(ear: Float64Array, gain: number, feed: Float64Array): void {
    const { samples } = this;
    const echo = this.#echo;
    const decay = this.#decay;
    const intake = this.#intake;
    let { position } = this;
    let damped = this.#damped;
    for (let index = 0; index < BLOCK_SAMPLES; index++) {
      damped += (samples[position] * decay - damped) * intake;
      echo[index] = damped;
      ear[index] += damped * gain;
      feed[index] -= (2 * damped) / LINE_MILLISECONDS.length;
      position = position + 1 === samples.length ? 0 : position + 1;
    }
    this.#damped = damped;
  }

  write(feed: Float64Array): void {
    const { samples } = this;
    const echo = this.#echo;
    let { position } = this;
    for (let index = 0; index < BLOCK_SAMPLES; index++) {
      samples[position] = echo[index] + feed[index];
      position = position + 1 === samples.length ? 0 : position + 1;
    }
    this.position = position;
  }
}

/** Stereo reverberation: eight delay lines that feed each other through a Householder matrix. */
export class Hall {
  readonly #diffusers: Delay[];
  readonly #lines: EchoLine[];
  readonly #lowIntake: number;
  #low = 0;

  constructor(sampleRate: number) {
    this.#diffusers = DIFFUSER_MILLISECONDS.map((length) => new Delay(length, sampleRate));
    this.#lines = LINE_MILLISECONDS.map((length) => new EchoLine(length, sampleRate));
    this.#lowIntake = intakeOf(LOW_CUT_HERTZ, sampleRate);
  }

  /** Adds the echo of the block's `room` to its two sides. */
  render({ left, right, room }: Block): void {
    for (let index = 0; index < BLOCK_SAMPLES; index++) {
      this.#low += (room[index] + FLOOR - this.#low) * this.#lowIntake;
      room[index] += 2 * FLOOR - this.#low;
    }
    for (const diffuser of this.#diffusers) {
      diffuser.diffuse(room);
    }
    for (let number = 0; number < this.#lines.length; number++) {
      const ear = number % 2 === 0 ? left : right;
      this.#lines[number].read(ear, number % 4 < 2 ? WET_GAIN : -WET_GAIN, room);
    }
    for (const line of this.#lines) {
      line.write(room);
    }
  }
}
