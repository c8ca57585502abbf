import { BLOCK_SAMPLES, type Block, type Note } from './block';
import { Breath } from './breath';
import { OperatorPair } from './operators';
import type { Patch } from './patch';

const MOST_PAIRS = 2;
const VIBRATO_DELAY_SECONDS = 0.12;
const VIBRATO_RISE_SECONDS = 0.45;
/** Each pair of each voice has a vibrato of its own speed, which is what makes a section. */
const VIBRATO_SPREAD = 0.13;
const GOLDEN_SHARE = 0.618;

/** One sounding note. Voices are reused, so that the audio thread makes little garbage. */
export class Voice {
  channel = 0;
  key = 0;
  isHeld = false;
  readonly #pairs = Array.from({ length: MOST_PAIRS }, () => new OperatorPair());
  readonly #breath: Breath;
  readonly #sampleRate: number;
  readonly #temperament: number;
  #patch: Patch | null = null;
  #gain = 0;
  #seconds = 0;

  constructor(number: number, sampleRate: number) {
    this.#sampleRate = sampleRate;
    this.#breath = new Breath(Math.imul(number + 1, 2_654_435_761));
    this.#temperament = (number * GOLDEN_SHARE) % 1;
  }

  /** 0 when it is free. The lowest gives way to a new note. */
  get worth(): number {
    if (!this.#patch) {
      return 0;
    }
    const level = Math.max(this.#pairs[0].loudness.promise, this.#breath.loudness.promise);
    return this.#gain * level * (this.isHeld ? 4 : 1);
  }

  start(patch: Patch, note: Note): void {
    this.#patch = patch;
    this.#gain = note.gain;
    this.#seconds = 0;
    this.isHeld = true;
    for (let index = 0; index < patch.pairs.length; index++) {
      this.#pairs[index].start(patch.pairs[index], note, this.#sampleRate);
    }
    if (patch.noise) {
      this.#breath.start(patch.noise, note, this.#sampleRate);
    } else {
      this.#breath.loudness.level = 0;
    }
  }

  release(): void {
    this.isHeld = false;
    this.#breath.loudness.release();
    for (const pair of this.#pairs) {
      pair.release();
    }
  }

  render(block: Block): void {
    const patch = this.#patch;
    if (!patch) {
      return;
    }
    let isSounding = false;
    for (let index = 0; index < patch.pairs.length; index++) {
      if (!this.#pairs[index].loudness.isSilent) {
        this.#pairs[index].render(block, this.#bendOf(patch, index));
        isSounding = true;
      }
    }
    if (patch.noise && !this.#breath.loudness.isSilent) {
      this.#breath.render(block);
      isSounding = true;
    }
    this.#seconds += BLOCK_SAMPLES / this.#sampleRate;
    if (!isSounding) {
      this.#patch = null;
      this.isHeld = false;
    }
  }

  #bendOf({ vibrato, scoop }: Patch, pairIndex: number): number {
    let cents = scoop ? scoop.cents * Math.exp(-this.#seconds / scoop.seconds) : 0;
    if (vibrato && this.#seconds > VIBRATO_DELAY_SECONDS) {
      const share = Math.min(1, (this.#seconds - VIBRATO_DELAY_SECONDS) / VIBRATO_RISE_SECONDS);
      const hertz = vibrato.hertz * (1 + VIBRATO_SPREAD * (this.#temperament - pairIndex));
      cents += share * vibrato.cents * Math.sin(2 * Math.PI * hertz * this.#seconds);
    }
    return cents === 0 ? 1 : Math.exp((cents * Math.LN2) / 1200);
  }
}
