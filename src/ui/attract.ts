// An idle title screen shows the demo, and any input ends it.
import { useEffect } from 'react';
import { connectedPads } from '../game/input/pad';
import { LINKS } from './links';

const IDLE_MILLISECONDS = 45_000;
const PAD_POLL_MILLISECONDS = 100;
const INPUTS = ['keydown', 'pointerdown', 'pointermove', 'wheel'];

/** Gives the function that stops listening. */
function onAnyInput(react: () => void): () => void {
  const listening = new AbortController();
  for (const type of INPUTS) {
    window.addEventListener(type, react, { capture: true, signal: listening.signal });
  }
  const poll = setInterval(() => {
    if (connectedPads().some((pad) => pad?.buttons.some(({ pressed }) => pressed))) {
      react();
    }
  }, PAD_POLL_MILLISECONDS);
  return () => {
    listening.abort();
    clearInterval(poll);
  };
}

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
