// An idle title screen shows the demo, and any input ends it.
import { useEffect } from 'react';
import { onAnyInput } from './anyInput';
import { LINKS } from './links';

const IDLE_MILLISECONDS = 45_000;

// Both ways replace the history entry, or an afternoon of demos would bury the Back button.

export function useDemoWhenIdle(): void {
  useEffect(() => {
    const wait = () =>
      setTimeout(() => document.hidden || location.replace(LINKS.attract), IDLE_MILLISECONDS);
    let timer = wait();
    const stopListening = onAnyInput(() => {
      clearTimeout(timer);
      timer = wait();
    });
    return () => {
      stopListening();
      clearTimeout(timer);
    };
  }, []);
}

export function useTitleOnInput(isAttracting: boolean, hasEnded: boolean): void {
  useEffect(() => {
    const leave = (): void => location.replace(LINKS.title);
    if (isAttracting && hasEnded) {
      leave();
    }
    return isAttracting ? onAnyInput(leave) : undefined;
  }, [isAttracting, hasEnded]);
}
