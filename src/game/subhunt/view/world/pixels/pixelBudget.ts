/** The pixels that the backdrop may have, from a fast machine to a slow one. */
const BUDGETS = [
  2_100_000, 1_450_000, 1_000_000, 720_000, 520_000, 380_000, 280_000, 200_000, 140_000,
];
const FIRST_BUDGET = 3;
/** A smaller backdrop than this is blurred, which only a lasting stutter is worth. */
const LEAST_CLEAR_PIXELS = 280_000;
const STUTTERS_IN_A_ROW = 5;

const FRAMES_PER_VERDICT = 40;
/** After a change of scene the code is not yet compiled, and its first frames prove nothing. */
const WARM_UP_FRAMES = 40;

/** A frame this much cheaper than those of the last verdict was under water. */
const UNDER_WATER_SHARE = 0.35;

// In milliseconds.
const LATE_FRAME = 17.5;
const STUTTERING_FRAME = 20;
/** With a backdrop cheaper than this, late frames have another cause, such as a 30 Hz screen. */
const BLAMELESS_COST = 4;
const ROOM_TO_GROW_COST = 5;
const LEAST_COST = 0.7;
const PAUSE = 250;
/** A budget that proved too much is left alone this long, as switching to and fro would show. */
const GRUDGE = 30_000;

/** Finds how large a backdrop this machine can draw 60 times a second. */
export class PixelBudget {
  #level = FIRST_BUDGET;
  #best = 0;
  #warmUp = WARM_UP_FRAMES;
  #lastFrameAt = -Infinity;
  #loweredAt = -Infinity;
  #lastCost = 0;
  #stutters = 0;
  #tally = { frames: 0, elapsed: 0, cost: 0 };

  get pixels(): number {
    return BUDGETS[this.#level];
  }

  /** `wanted` is the pixels at full resolution. A budget far above that has never been put to the test. */
  startOver(wanted: number): void {
    this.#best = Math.max(
      0,
      BUDGETS.findLastIndex((pixels) => pixels >= wanted),
    );
    this.#warmUp = WARM_UP_FRAMES;
    this.#lastCost = 0;
  }

  /** Takes the time at which a frame began, and what its backdrop cost. */
  learn(now: number, cost: number): void {
    const gap = now - this.#lastFrameAt;
    this.#lastFrameAt = now;
    // A frame under water costs far less, and says nothing about the sea.
    if (
      this.#warmUp-- > 0 ||
      gap > PAUSE ||
      cost < Math.max(LEAST_COST, UNDER_WATER_SHARE * this.#lastCost)
    ) {
      return;
    }
    const tally = this.#tally;
    tally.elapsed += gap;
    tally.cost += cost;
    if (++tally.frames === FRAMES_PER_VERDICT) {
      this.#judge(now, tally.elapsed / tally.frames, tally.cost / tally.frames);
      this.#tally = { frames: 0, elapsed: 0, cost: 0 };
    }
  }

  #judge(now: number, frame: number, cost: number): void {
    // One slow spell must not make every later frame look too cheap to count.
    this.#lastCost = Math.min(cost, ROOM_TO_GROW_COST);
    this.#stutters = frame > STUTTERING_FRAME ? this.#stutters + 1 : 0;
    const isTooSlow =
      this.pixels > LEAST_CLEAR_PIXELS ? frame > LATE_FRAME : this.#stutters >= STUTTERS_IN_A_ROW;
    if (isTooSlow && cost > BLAMELESS_COST) {
      this.#level = Math.min(BUDGETS.length - 1, Math.max(this.#level, this.#best) + 1);
      this.#loweredAt = now;
    } else if (frame <= LATE_FRAME && cost < ROOM_TO_GROW_COST && now > this.#loweredAt + GRUDGE) {
      this.#level -= this.#level > this.#best ? 1 : 0;
    }
  }
}
