/** A moment of a recording, to be shown in its game's own view. */
export interface Watch {
  text: string;
  seconds: number;
  /** Gives up the search for it. */
  signal: AbortSignal;
}

/** The page gets a turn this often. */
const SLICE_MILLISECONDS = 40;

interface Search {
  /** Plays one tick, and says whether there was one left to play. */
  step: () => boolean;
  ticks: number;
  signal: AbortSignal;
  onProgress: (share: number) => void;
}

/** Plays so many ticks unseen. */
export async function seek({ step, ticks, signal, onProgress }: Search): Promise<void> {
  let deadline = performance.now() + SLICE_MILLISECONDS;
  for (let tick = 0; tick < ticks && step(); tick++) {
    if (performance.now() > deadline) {
      onProgress(tick / ticks);
      await new Promise((resolve) => setTimeout(resolve));
      signal.throwIfAborted();
      deadline = performance.now() + SLICE_MILLISECONDS;
    }
  }
}
