import type { LevelSource } from '../levels/loadLevel';

const MOST_STEPS = 200;

/** Text and map together. A map is kept as its file, which is far smaller than its pixels. */
export interface History {
  past: readonly LevelSource[];
  source: LevelSource;
  future: readonly LevelSource[];
  /** Edits in a row with the same gesture, such as typing on one line, are undone as one. */
  gesture: string | null;
}

export function beginHistory(source: LevelSource): History {
  return { past: [], source, future: [], gesture: null };
}

export function extended(history: History, source: LevelSource, gesture: string | null): History {
  const goesOn = gesture !== null && gesture === history.gesture;
  const past = goesOn ? history.past : [...history.past, history.source].slice(-MOST_STEPS);
  return { past, source, future: [], gesture };
}

export function undone(history: History): History {
  const { past, future } = history;
  const source = past.at(-1);
  return source
    ? { past: past.slice(0, -1), source, future: [history.source, ...future], gesture: null }
    : history;
}

export function redone(history: History): History {
  const { past, future } = history;
  const source = future.at(0);
  return source
    ? { past: [...past, history.source], source, future: future.slice(1), gesture: null }
    : history;
}
