import { BLOCK_SAMPLES } from './block';
import { MESSAGE_BYTES, type TuneOptions } from './song';
import { Synthesiser } from './synthesiser';

/** For the last notes and the hall to die away. */
export const TAIL_SECONDS = 4;

/** Plays a song, keeping time by counting samples. */
export class Sequencer {
  readonly synthesiser: Synthesiser;
  readonly #options: TuneOptions;
  readonly #blockSeconds: number;
  #seconds = 0;
  #next = 0;

  constructor(options: TuneOptions, sampleRate: number) {
    this.#options = options;
    this.synthesiser = new Synthesiser(sampleRate);
    this.#blockSeconds = BLOCK_SAMPLES / sampleRate;
  }

  get isOver(): boolean {
    return this.#seconds > this.#options.song.seconds + TAIL_SECONDS;
  }

  /** Fills both sides, whose length must be a multiple of `BLOCK_SAMPLES`. */
  render(left: Float32Array, right: Float32Array): void {
    const { song, isLooping } = this.#options;
    for (let offset = 0; offset < left.length; offset += BLOCK_SAMPLES) {
      this.#sendDueMessages();
      if (isLooping && this.#seconds >= song.seconds) {
        this.#seconds -= song.seconds;
        this.#next = 0;
        this.#sendDueMessages();
      }
      this.synthesiser.render(left, right, offset);
      this.#seconds += this.#blockSeconds;
    }
  }

  #sendDueMessages(): void {
    const { times, messages } = this.#options.song;
    while (this.#next < times.length && times[this.#next] <= this.#seconds) {
      const start = MESSAGE_BYTES * this.#next++;
      this.synthesiser.receive(messages[start], messages[start + 1], messages[start + 2]);
    }
  }
}
