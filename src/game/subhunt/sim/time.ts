export const TICKS_PER_SECOND = 30;
export const TICK_SECONDS = 1 / TICKS_PER_SECOND;

/** A tick so long before the start that nothing which happened then still matters. */
export const LONG_AGO = -1_000_000;

export function ticksIn(seconds: number): number {
  return Math.round(seconds * TICKS_PER_SECOND);
}

/** No run without a screen, and so no recording, is longer than a day. */
export const MAX_RUN_SECONDS = 86_400;
