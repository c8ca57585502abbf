import { useCallback, useSyncExternalStore } from 'react';
import { type Comfort, comfortOf, SYSTEM_WANTS_CALM } from '../game/comfort';
import { TOUCH_SCREEN } from '../game/input/touch';
import { useGame } from './game';

/** jsdom has no media queries, and a component should render there without a stub. */
function ask(query: string): MediaQueryList | null {
  return typeof matchMedia === 'function' ? matchMedia(query) : null;
}

function useMediaQuery(query: string): boolean {
  const subscribe = useCallback(
    (onChange: () => void) => {
      const list = ask(query);
      list?.addEventListener('change', onChange);
      return () => list?.removeEventListener('change', onChange);
    },
    [query],
  );
  return useSyncExternalStore(subscribe, () => ask(query)?.matches ?? false);
}

export function useIsTouch(): boolean {
  return useMediaQuery(TOUCH_SCREEN);
}

export function useComfort(): Comfort {
  return comfortOf(
    useGame((state) => state.settings),
    useMediaQuery(SYSTEM_WANTS_CALM),
  );
}
