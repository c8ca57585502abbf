import { BLOCK_SAMPLES, Sends, type Block, type Note } from './block';
import { Envelope } from './envelope';
import type { Pair } from './patch';

/** Phases are whole numbers, with this many to a cycle. */
const CYCLE = 1 << 24;
const PHASE_MASK = CYCLE - 1;
const PHASE_PER_RADIAN = CYCLE / (2 * Math.PI);
const TABLE_SHIFT = 12;
const TABLE_SIZE = CYCLE >> TABLE_SHIFT;
const SINE = Float32Array.from({ length: TABLE_SIZE }, (_, index) =>
  Math.sin((2 * Math.PI * (index + 0.5)) / TABLE_SIZE),
);
/** More than this turns the sawtooth into a hiss. */
const MOST_FEEDBACK_RADIANS = 1.35;
/** Higher partials would fold back as noise on a device with a low sample rate. */
const HIGHEST_SHARE_OF_RATE = 0.45;

function ratioOf(pair: Pair, hertz: number): number {
  if (pair.formantHertz === undefined) {
    return pair.ratio ?? 1;
  }
  return Math.max(1, Math.round(pair.formantHertz / hertz));
}

/** A carrier and its modulator, which also modulates itself. */
export class OperatorPair {
  readonly loudness = new Envelope();
  readonly #colour = new Envelope();
  readonly #sends = new Sends();
  #carrierPhase = 0;
  #modulatorPhase = 0;
  #carrierStep = 0;
  #modulatorStep = 0;
  #depth = 0;
  #feedback = 0;
  #heard = 0;
  #last = 0;
  #beforeLast = 0;

  start(pair: Pair, note: Note, sampleRate: number): void {
    const { modulator } = pair;
    const step = (CYCLE * note.hertz * 2 ** ((pair.cents ?? 0) / 1200)) / sampleRate;
    this.#carrierStep = step * ratioOf(pair, note.hertz);
    this.#modulatorStep = step * modulator.ratio;
    this.#carrierPhase = 0;
    this.#modulatorPhase = 0;
    this.#last = 0;
    this.#beforeLast = 0;
    this.#depth = modulator.index * note.brightness * PHASE_PER_RADIAN;
    const feedback = (modulator.feedback ?? 0) * Math.sqrt(note.brightness);
    this.#feedback = Math.min(MOST_FEEDBACK_RADIANS, feedback) * PHASE_PER_RADIAN;
    this.#heard = modulator.heard ?? 0;
    const gain = this.#carrierStep > HIGHEST_SHARE_OF_RATE * CYCLE ? 0 : (pair.gain ?? 1);
    this.#sends.place(note.gain * gain, note.pan + (pair.pan ?? 0), note.room);
    this.loudness.start(pair.shape, BLOCK_SAMPLES / sampleRate, note.pace);
    this.#colour.start(modulator.shape, BLOCK_SAMPLES / sampleRate, note.pace);
  }

  release(): void {
    this.loudness.release();
    this.#colour.release();
  }

  /** Adds itself to the block. `bend` scales its frequencies. */
  render({ left, right, room }: Block, bend: number): void {
    let level = this.loudness.level;
    let colour = this.#colour.level;
    const levelStep = (this.loudness.advance() - level) / BLOCK_SAMPLES;
    const colourStep = (this.#colour.advance() - colour) / BLOCK_SAMPLES;
    const carrierStep = (this.#carrierStep * bend) | 0;
    const modulatorStep = (this.#modulatorStep * bend) | 0;
    // Feeding back the mean of two samples keeps the loop from ringing at half the sample rate.
    const feedback = (this.#feedback * colour) / 2;
    const depth = this.#depth;
    const heard = this.#heard;
    const { left: toLeft, right: toRight, room: toRoom } = this.#sends;
    let carrierPhase = this.#carrierPhase;
    let modulatorPhase = this.#modulatorPhase;
    let last = this.#last;
    let beforeLast = this.#beforeLast;

    for (let index = 0; index < BLOCK_SAMPLES; index++) {
      const fedBack = (feedback * (last + beforeLast)) | 0;
      beforeLast = last;
      last = SINE[((modulatorPhase - fedBack) & PHASE_MASK) >> TABLE_SHIFT];
      // Both are subtracted: added, modulation cancels the fundamental at an index near 1.8.
      const phase = carrierPhase - ((last * colour * depth) | 0);
      const sample = (SINE[(phase & PHASE_MASK) >> TABLE_SHIFT] + last * heard) * level;
      left[index] += sample * toLeft;
      right[index] += sample * toRight;
      room[index] += sample * toRoom;
      carrierPhase = (carrierPhase + carrierStep) & PHASE_MASK;
      modulatorPhase = (modulatorPhase + modulatorStep) & PHASE_MASK;
      level += levelStep;
      colour += colourStep;
    }

    this.#carrierPhase = carrierPhase;
    this.#modulatorPhase = modulatorPhase;
    this.#last = last;
    this.#beforeLast = beforeLast;
  }
}
