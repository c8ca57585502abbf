import { clamp } from './maths';

/** A frame that took longer counts as this long: the game slows down rather than leaps. */
const LONGEST_FRAME_SECONDS = 0.25;

/** Forgives the rounding in a sum of frame times, so that every frame rate gives the same ticks. */
const EPSILON_TICKS = 1e-6;

/** Turns frames of any length into ticks of one length. */
export class FixedStep {
  readonly #ticksPerSecond: number;
  #owedTicks = 0;

  constructor(ticksPerSecond: number) {
    this.#ticksPerSecond = ticksPerSecond;
  }

  /** How many ticks are due after a frame of this length, with the game running at `speed` times real time. */
  advance(frameSeconds: number, speed = 1): number {
    this.#owedTicks += clamp(frameSeconds, 0, LONGEST_FRAME_SECONDS) * speed * this.#ticksPerSecond;
    const due = Math.floor(this.#owedTicks + EPSILON_TICKS);
    this.#owedTicks -= due;
    return due;
  }

  /** How far the present lies between the last tick and the next, from 0 to 1. */
  get blend(): number {
    return Math.max(0, this.#owedTicks);
  }
}
