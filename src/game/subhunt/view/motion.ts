import type { Pose } from '../../core/geometry';
import { lerp, turnBetween } from '../../core/maths';
import { lineOfSight } from '../sim/boat/condition';
import type { State } from '../sim/state';
import { TICKS_PER_SECOND } from '../sim/time';

function blendPose(before: Pose, now: Pose, share: number): Pose {
  return {
    x: lerp(before.x, now.x, share),
    y: lerp(before.y, now.y, share),
    heading: before.heading + turnBetween(before.heading, now.heading) * share,
  };
}

/** Where things are between two ticks, so that 30 ticks a second look smooth at any frame rate. */
export class Motion {
  readonly #state: State;
  #before = new Map<number, Pose>();
  #eyeBefore: Pose & { depth: number };
  /** From 0, the tick before, to 1, the state as it is. */
  blend = 1;

  constructor(state: State) {
    this.#state = state;
    this.#eyeBefore = this.#eye();
  }

  /** Call it before each tick. */
  remember(): void {
    const { ships, shots } = this.#state;
    this.#before = new Map(
      [...ships, ...shots].map(({ id, x, y, heading }) => [id, { x, y, heading }]),
    );
    this.#eyeBefore = this.#eye();
  }

  #eye(): Pose & { depth: number } {
    const { x, y, depth } = this.#state.boat;
    return { x, y, depth, heading: lineOfSight(this.#state) };
  }

  get seconds(): number {
    return Math.max(0, this.#state.tick - 1 + this.blend) / TICKS_PER_SECOND;
  }

  /** Its heading is the periscope's. */
  get boat(): Pose & { depth: number } {
    const now = this.#eye();
    return {
      ...blendPose(this.#eyeBefore, now, this.blend),
      depth: lerp(this.#eyeBefore.depth, now.depth, this.blend),
    };
  }

  poseOf(body: Pose & { id: number }): Pose {
    return blendPose(this.#before.get(body.id) ?? body, body, this.blend);
  }
}
