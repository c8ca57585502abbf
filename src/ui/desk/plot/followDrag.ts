import type { PointerEvent as ReactPointerEvent } from 'react';
import { distanceBetween, type Point } from '../../../game/core/geometry';
import { tapSlackOf } from '../../parts/panZoom/useGestures';

/**
 * Reports how far a pointer has gone since it was pressed, or that it was only a tap. It listens on
 * the window, as the pressed element may be gone before the drag ends.
 */
export function followDrag(
  press: ReactPointerEvent,
  onDrag: (by: Point) => void,
  onTap?: () => void,
): void {
  const start = { x: press.clientX, y: press.clientY };
  const listening = new AbortController();
  let hasMoved = false;
  const follow = ({ pointerId, type, clientX: x, clientY: y }: PointerEvent): void => {
    if (pointerId !== press.pointerId) {
      return;
    }
    if (type === 'pointermove') {
      hasMoved ||= distanceBetween(start, { x, y }) > tapSlackOf(press);
      if (hasMoved) {
        onDrag({ x: x - start.x, y: y - start.y });
      }
      return;
    }
    listening.abort();
    if (type === 'pointerup' && !hasMoved) {
      onTap?.();
    }
  };
  for (const type of ['pointermove', 'pointerup', 'pointercancel'] as const) {
    window.addEventListener(type, follow, { signal: listening.signal });
  }
}
