import { useSyncExternalStore } from 'react';
import { TOUCH_SCREEN } from '../game/input/touch';

function subscribe(onChange: () => void): () => void {
  const query = matchMedia(TOUCH_SCREEN);
  query.addEventListener('change', onChange);
  return () => query.removeEventListener('change', onChange);
}

export function useIsTouch(): boolean {
  return useSyncExternalStore(subscribe, () => matchMedia(TOUCH_SCREEN).matches);
}
