import { type RefObject, useEffect, useRef } from 'react';

/** Puts each new `paint`'s canvas in the element that gets the ref. One that fails leaves it as it is. */
export function useCanvasIn<Frame extends HTMLElement>(
  paint: () => Promise<HTMLCanvasElement>,
): RefObject<Frame | null> {
  const frame = useRef<Frame>(null);
  useEffect(() => {
    // A slow picture must not replace the one that was asked for after it.
    let isWanted = true;
    if ('CanvasRenderingContext2D' in globalThis) {
      paint().then(
        (canvas) => isWanted && frame.current?.replaceChildren(canvas),
        () => undefined,
      );
    }
    return () => {
      isWanted = false;
    };
  }, [paint]);
  return frame;
}
