import type { KeyboardEvent } from 'react';
import type { Point } from '../../../game/core/geometry';

const DIRECTIONS: Partial<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

const STEP_PIXELS = { coarse: 16, fine: 2 };

export function isBrowserShortcut({ ctrlKey, altKey, metaKey }: KeyboardEvent): boolean {
  return ctrlKey || altKey || metaKey;
}

/** The pixels by which an arrow key moves something on a chart. Shift makes them few. */
export function arrowStep(event: KeyboardEvent): Point | null {
  const direction = DIRECTIONS[event.key];
  const pixels = STEP_PIXELS[event.shiftKey ? 'fine' : 'coarse'];
  return direction && !isBrowserShortcut(event)
    ? { x: direction.x * pixels, y: direction.y * pixels }
    : null;
}
