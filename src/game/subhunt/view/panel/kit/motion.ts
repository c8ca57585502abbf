import { turnBetween } from '../../../../core/maths';
import type { PanelFrame } from '../instrument';

const SPRING_RADIANS_PER_SECOND = 11;
/** Below 1, so that a needle overshoots a little. */
const DAMPING_RATIO = 0.62;
const DECAY = SPRING_RADIANS_PER_SECOND * DAMPING_RATIO;
const SWING = SPRING_RADIANS_PER_SECOND * Math.sqrt(1 - DAMPING_RATIO ** 2);

const BLINKS_PER_SECOND = 1.5;

/** A damped spring, solved exactly, so that it moves alike at any frame rate. */
export class Needle {
  #position = 0;
  #velocity = 0;
  #seconds = Infinity;

  /** Jumps to the goal on the first call, and whenever time has run backwards. */
  follow(goal: number, seconds: number): number {
    const elapsed = seconds - this.#seconds;
    this.#seconds = seconds;
    if (elapsed < 0) {
      this.#position = goal;
      this.#velocity = 0;
    } else if (elapsed > 0) {
      const offset = this.#position - goal;
      const push = (this.#velocity + DECAY * offset) / SWING;
      const envelope = Math.exp(-DECAY * elapsed);
      const cosine = Math.cos(SWING * elapsed);
      const sine = Math.sin(SWING * elapsed);
      const left = envelope * (offset * cosine + push * sine);
      this.#position = goal + left;
      this.#velocity = envelope * SWING * (push * cosine - offset * sine) - DECAY * left;
    }
    return this.#position;
  }

  /** For a dial that goes all the way round: takes the short way. */
  followDegrees(goal: number, seconds: number): number {
    return this.follow(this.#position + turnBetween(this.#position, goal), seconds);
  }
}

export function roundTo(value: number, step: number): number {
  return Math.round(value / step) * step;
}

/** For a player who avoids flashes, a blinking lamp stays lit. */
export function isBlinkOn({ seconds, display }: PanelFrame): boolean {
  return display.avoidsFlashes || (seconds * BLINKS_PER_SECOND) % 1 < 0.6;
}
