import { MathUtils } from 'three';
import type { TargetId } from '../../../plan/route';
import type { VoyageEvent } from '../../../sim/events';
import type { Frame } from '../frame';

/** The real seconds since something was destroyed. What was so before a save has long settled. */
export class Wrecking {
  seconds = Infinity;
  readonly #id: TargetId;

  constructor(id: TargetId) {
    this.#id = id;
  }

  /** Says whether this is its end. */
  follow(event: VoyageEvent): boolean {
    const { list, index } = this.#id;
    const isEnd =
      event.type === 'destroyed' && event.what.list === list && event.what.index === index;
    if (isEnd) {
      this.seconds = 0;
    }
    return isEnd;
  }

  update({ elapsed }: Frame): void {
    this.seconds += elapsed;
  }

  /** Eases from 0 to 1 over so many seconds. */
  shareOf(seconds: number): number {
    return MathUtils.smoothstep(this.seconds, 0, seconds);
  }
}
