import { useLayoutEffect } from 'react';
import type { Interlude } from '../game/soundtrack';
import { useController } from './game';

/** Plays a tune for as long as the component is there. It begins before the screen behind it asks for its own. */
export function useInterlude(interlude: Interlude): void {
  const { soundtrack } = useController();
  useLayoutEffect(() => {
    soundtrack.setInterlude(interlude);
    return () => soundtrack.setInterlude(null);
  }, [soundtrack, interlude]);
}
