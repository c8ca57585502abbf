import { isSameLevel } from '../particulars';
import type { MissionRequest } from '../scene';
import type { GameState } from '../store';

type Ending = Pick<GameState, 'result' | 'award' | 'plans' | 'replay'>;

/** Holds a result screen while its replay is watched, so that Back finds it as it was left. */
export class Detour {
  #request: MissionRequest | null = null;
  #ending: Ending | null = null;

  /** Call it before each start. It gives the ending to show in place of starting, if this is the way back. */
  take(request: MissionRequest, { result, award, plans, replay }: GameState): Ending | null {
    if (request.watch) {
      this.#ending ??= result && replay && { result, award, plans, replay };
      return null;
    }
    this.#ending = this.#leadsBack(request) ? this.#ending : null;
    this.#request = request;
    return this.#ending;
  }

  #leadsBack(request: MissionRequest): boolean {
    const { mission, difficulty, seed, openedAt } = request;
    const left = this.#request;
    const isSameRun =
      left?.mission === mission && left.difficulty === difficulty && left.seed === seed;
    return openedAt !== undefined && isSameRun && isSameLevel(left, request);
  }

  forget(): void {
    this.#ending = null;
  }
}
