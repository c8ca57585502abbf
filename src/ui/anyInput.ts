import { connectedPads } from '../game/input/pad';

const PAD_POLL_MILLISECONDS = 100;
const INPUTS = ['keydown', 'pointerdown', 'pointermove', 'wheel'];

/** Gives the function that stops listening. */
export function onAnyInput(react: () => void): () => void {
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
