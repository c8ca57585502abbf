import { useSyncExternalStore } from 'react';
import { connectedPads } from '../game/input/pad';

function subscribe(onChange: () => void): () => void {
  const listening = new AbortController();
  for (const type of ['gamepadconnected', 'gamepaddisconnected']) {
    window.addEventListener(type, onChange, { signal: listening.signal });
  }
  return () => listening.abort();
}

export function useHasPad(): boolean {
  return useSyncExternalStore(subscribe, () => connectedPads().some((pad) => pad !== null));
}
