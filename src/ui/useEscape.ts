import { useEffect, useEffectEvent } from 'react';

/**
 * A dialog, a search field or a running mission that wants Esc stops it before it gets here.
 * A held Esc, which is how the full screen is left, counts once.
 */
export function useEscape(goUp: () => void): void {
  const onKeyDown = useEffectEvent(({ code, repeat }: KeyboardEvent) => {
    if (code === 'Escape' && !repeat) {
      goUp();
    }
  });
  useEffect(() => {
    window.addEventListener('keydown', onKeyDown);
    return () => window.removeEventListener('keydown', onKeyDown);
  }, []);
}
