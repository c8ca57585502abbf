import { turnBetween } from '../../../core/maths';

/** The part of the way left that a needle covers in a second, as a rate of decay. */
const EASING_A_SECOND = 11;

/** An angle that swings to its goal by the short way, alike at any frame rate. */
export class Swing {
  #degrees: number | null = null;
  #seconds = 0;

  follow(goal: number, seconds: number): number {
    const left = Math.exp(-EASING_A_SECOND * (seconds - this.#seconds));
    this.#degrees = goal - turnBetween(this.#degrees ?? goal, goal) * left;
    this.#seconds = seconds;
    return Math.round(this.#degrees * 4) / 4;
  }
}
