import { type RefObject, useLayoutEffect, useState } from 'react';
import type { Size } from '../../../game/core/viewport';

/** So many pixels are whole dots at a ratio of 1.25, 1.5 or 1.75 too, and a canvas stays sharp. */
const GRAIN_PIXELS = 4;

/** Null until the element has been laid out, and while it is hidden. */
export function useSize(ref: RefObject<HTMLElement | null>): Size | null {
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    // jsdom lays nothing out.
    if (!ref.current || typeof ResizeObserver !== 'function') {
      return undefined;
    }
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const width = Math.floor(contentRect.width / GRAIN_PIXELS) * GRAIN_PIXELS;
      const height = Math.floor(contentRect.height / GRAIN_PIXELS) * GRAIN_PIXELS;
      setSize(width > 0 && height > 0 ? { width, height } : null);
    });
    observer.observe(ref.current);
    return () => observer.disconnect();
  }, [ref]);
  return size;
}
