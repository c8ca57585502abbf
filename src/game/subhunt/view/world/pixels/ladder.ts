import { NEAR_METRES } from '../camera';

/** A usual step is this many rungs: a power of two. */
const STEP_RUNGS = 2;

/** A usual step is as long as this many pixels are wide at its distance. */
const STEP_PIXELS = 10;
const LEAST_STEP_SHARE = 0.004;
const LEAST_STEP_METRES = 0.5;

/**
 * The distances at which rays read the land. All rays use the same ones, whatever they have leapt
 * over on the way, or whole columns of a hill would flicker as the boat moves.
 */
export class Ladder {
  readonly focal: number;
  readonly distances: Float32Array;
  /** For each metre, the last usual step before it. */
  readonly #rungs: Uint16Array;

  constructor(focal: number, farMetres: number) {
    const share = Math.max(LEAST_STEP_SHARE, STEP_PIXELS / focal);
    const distances: number[] = [];
    this.#rungs = new Uint16Array(farMetres + 1);
    for (let metres = NEAR_METRES; metres < farMetres;) {
      const next = metres + (LEAST_STEP_METRES + metres * share) / STEP_RUNGS;
      this.#rungs.fill(distances.length & -STEP_RUNGS, Math.ceil(metres), Math.ceil(next));
      distances.push(metres);
      metres = next;
    }
    this.#rungs[farMetres] = distances.length;
    this.focal = focal;
    this.distances = Float32Array.from(distances);
  }

  /** The usual step that is at most `metres` beyond a rung, and at least the next one. */
  leap(rung: number, metres: number): number {
    const goal = Math.min(this.#rungs.length - 1, (this.distances[rung] + metres) | 0);
    return Math.max(this.#rungs[goal], stepsOn(rung, 1));
  }
}

export function stepsOn(rung: number, steps: number): number {
  return (rung & -STEP_RUNGS) + steps * STEP_RUNGS;
}
