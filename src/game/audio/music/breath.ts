import { BLOCK_SAMPLES, Sends, type Block, type Note } from './block';
import { Envelope } from './envelope';
import type { NoiseBand } from './patch';

const HIGHEST_SHARE_OF_RATE = 0.4;

/** A band of noise: the air in a flute, the wires of a snare, the wash of a cymbal. */
export class Breath {
  readonly loudness = new Envelope();
  readonly #sends = new Sends();
  #seed: number;
  #slope = 0;
  #damping = 0;
  #bandState = 0;
  #lowState = 0;

  constructor(seed: number) {
    this.#seed = seed;
  }

  start(band: NoiseBand, note: Note, sampleRate: number): void {
    const share = Math.min(HIGHEST_SHARE_OF_RATE, band.hertz / sampleRate);
    this.#slope = Math.tan(Math.PI * share);
    this.#damping = 1 / band.resonance;
    this.#bandState = 0;
    this.#lowState = 0;
    this.#sends.place(note.gain * band.gain * this.#damping, note.pan, note.room);
    this.loudness.start(band.shape, BLOCK_SAMPLES / sampleRate, 1);
  }

  /** White noise through a state-variable filter, added to the block. */
  render({ left, right, room }: Block): void {
    let level = this.loudness.level;
    const levelStep = (this.loudness.advance() - level) / BLOCK_SAMPLES;
    const slope = this.#slope;
    const sends = this.#sends;
    const scale = 1 / (1 + slope * (slope + this.#damping));
    let seed = this.#seed;
    let bandState = this.#bandState;
    let lowState = this.#lowState;

    for (let index = 0; index < BLOCK_SAMPLES; index++) {
      seed = (Math.imul(seed, 1_664_525) + 1_013_904_223) | 0;
      const band = scale * (bandState + slope * (seed / 2 ** 31 - lowState));
      lowState += 2 * slope * band;
      bandState = 2 * band - bandState;
      const sample = band * level;
      left[index] += sample * sends.left;
      right[index] += sample * sends.right;
      room[index] += sample * sends.room;
      level += levelStep;
    }

    this.#seed = seed;
    this.#bandState = bandState;
    this.#lowState = lowState;
  }
}
