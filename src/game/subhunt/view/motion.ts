import type { Pose } from '../../core/geometry';
import { lerp, turnBetween } from '../../core/maths';
import { lineOfSight } from '../sim/boat/condition';
import type { Ship, Shot, State } from '../sim/state';
import { TICKS_PER_SECOND } from '../sim/time';

function blendPose(before: Pose, now: Pose, share: number): Pose {
  return {
    x: lerp(before.x, now.x, share),
    y: lerp(before.y, now.y, share),
    heading: before.heading + turnBetween(before.heading, now.heading) * share,
  };
}

/** The share of a change in a ship's rate of turn that shows after one tick. */
const TURN_EASING = 0.06;

interface Remembered extends Pose {
  altitude: number;
  degreesPerSecond: number;
}

/** Where things are between two ticks, so that 30 ticks a second look smooth at any frame rate. */
export class Motion {
  readonly #state: State;
  #before = new Map<number, Remembered>();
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
    this.#before = new Map([...ships, ...shots].map((body) => [body.id, this.#note(body)]));
    this.#eyeBefore = this.#eye();
  }

  #note(body: Ship | Shot): Remembered {
    const { x, y, heading, altitude } = body;
    return { x, y, heading, altitude, degreesPerSecond: this.#easedTurn(body) };
  }

  #easedTurn({ id, heading }: Ship | Shot): number {
    const before = this.#before.get(id);
    if (!before) {
      return 0;
    }
    const degreesPerSecond = turnBetween(before.heading, heading) * TICKS_PER_SECOND;
    return lerp(before.degreesPerSecond, degreesPerSecond, TURN_EASING);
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

  altitudeOf(body: Ship | Shot): number {
    return lerp((this.#before.get(body.id) ?? body).altitude, body.altitude, this.blend);
  }

  /** In degrees a second to the right. It is eased, as the rules turn all at once or not at all. */
  turnOf(body: Ship | Shot): number {
    return lerp(
      this.#before.get(body.id)?.degreesPerSecond ?? 0,
      this.#easedTurn(body),
      this.blend,
    );
  }

  /** How long before the state's own moment the picture is. */
  get lagSeconds(): number {
    return (1 - this.blend) / TICKS_PER_SECOND;
  }
}
