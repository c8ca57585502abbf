import { useEffect, useState } from 'react';
import { useComfort } from '../media';

const LETTERS_PER_SECOND = 110;
const STROKE_MILLISECONDS = 40;

/** Types its text out; a key or a click finishes it. All of it is in the page from the start, so nothing jumps. */
export function Typewriter({ text }: { text: string }) {
  const [typed, setTyped] = useState(useComfort().isCalm ? Infinity : 0);
  const isDone = typed >= text.length;
  useEffect(() => {
    if (isDone) {
      return undefined;
    }
    const startedAt = performance.now();
    const timer = setInterval(
      () => setTyped(Math.floor(((performance.now() - startedAt) * LETTERS_PER_SECOND) / 1000)),
      STROKE_MILLISECONDS,
    );
    const listening = new AbortController();
    for (const type of ['keydown', 'pointerdown']) {
      window.addEventListener(type, () => setTyped(Infinity), { signal: listening.signal });
    }
    return () => {
      clearInterval(timer);
      listening.abort();
    };
  }, [isDone]);
  return (
    <p>
      <span>{text.slice(0, typed)}</span>
      <span className="untyped">{text.slice(typed)}</span>
    </p>
  );
}
