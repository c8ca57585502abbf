import { useEffect, useLayoutEffect, useReducer, useRef } from 'react';
import type { Size } from '../../../game/core/viewport';

/** A finer screen than this gains nothing that is worth the time. */
const MOST_DOTS_PER_PIXEL = 2;

interface Props {
  size: Size;
  /** Paints in CSS pixels, whenever it is a new function, and on every frame while it returns false. */
  paint: (context: CanvasRenderingContext2D, isRepeat: boolean) => boolean;
  /** The browser has blanked its canvases, those that `paint` keeps among them. */
  onRestored?: () => void;
}

/** A canvas that is sharp on any screen, and comes back from a lost context. */
export function Painting({ size, paint, onRestored }: Props) {
  const canvas = useRef<HTMLCanvasElement>(null);
  const [restorations, noteRestored] = useReducer((count: number) => count + 1, 0);
  const ratio = Math.min(devicePixelRatio, MOST_DOTS_PER_PIXEL);
  const width = Math.round(size.width * ratio);
  const height = Math.round(size.height * ratio);
  useEffect(() => {
    const element = canvas.current;
    const restore = (): void => {
      onRestored?.();
      noteRestored();
    };
    element?.addEventListener('contextrestored', restore);
    return () => element?.removeEventListener('contextrestored', restore);
  }, [onRestored]);
  useLayoutEffect(() => {
    const context = canvas.current?.getContext('2d');
    let frame = 0;
    const paintOn = (): void => {
      context?.setTransform(ratio, 0, 0, ratio, 0, 0);
      if (context && !paint(context, frame > 0)) {
        frame = requestAnimationFrame(paintOn);
      }
    };
    paintOn();
    return () => cancelAnimationFrame(frame);
  }, [paint, ratio, width, height, restorations]);
  const style = { width: width / ratio, height: height / ratio };
  return (
    <canvas
      ref={canvas}
      className="painting"
      width={width}
      height={height}
      style={style}
      aria-hidden
    />
  );
}
