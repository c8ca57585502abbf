import { type RefObject, useEffect, useEffectEvent } from 'react';
import { distanceBetween, type Point } from '../../../game/core/geometry';
import { type Movable, pinch, placeOn, zoomByWheel } from '../../../game/input/chartGestures';

interface Gestures extends Movable {
  tap: (at: Point) => void;
}

/** A press that strays no farther is a tap. A fingertip rolls as it lands. */
const TAP_SLACK_PIXELS = { mouse: 6, finger: 14 };

export function tapSlackOf({ pointerType }: { pointerType: string }): number {
  return pointerType === 'mouse' ? TAP_SLACK_PIXELS.mouse : TAP_SLACK_PIXELS.finger;
}

/** Drag, pinch, wheel and tap, except on the buttons that lie on the element. */
export function useGestures(ref: RefObject<HTMLElement | null>, gestures: Gestures): void {
  const current = useEffectEvent(() => gestures);
  useEffect(() => {
    const element = ref.current;
    if (!element) {
      return undefined;
    }
    const pointers = new Map<number, Point>();
    let isTap = false;
    const press = (event: PointerEvent): void => {
      const isOnButton = event.target instanceof Element && event.target.closest('button');
      if (event.button === 0 && !isOnButton) {
        element.setPointerCapture(event.pointerId);
        pointers.set(event.pointerId, placeOn(element, event));
        isTap = pointers.size === 1;
      }
    };
    const move = (event: PointerEvent): void => {
      const before = pointers.get(event.pointerId);
      const now = placeOn(element, event);
      if (!before || (isTap && distanceBetween(before, now) <= tapSlackOf(event))) {
        return;
      }
      isTap = false;
      pointers.set(event.pointerId, now);
      const other = [...pointers.values()].find((pointer) => pointer !== now);
      if (other) {
        pinch(current(), before, now, other);
      } else {
        current().pan({ x: now.x - before.x, y: now.y - before.y });
      }
    };
    const lift = (event: PointerEvent): void => {
      if (pointers.delete(event.pointerId) && isTap && event.type === 'pointerup') {
        current().tap(placeOn(element, event));
      }
    };
    const wheel = (event: WheelEvent): void => zoomByWheel(current(), element, event);
    const listening = new AbortController();
    const options = { signal: listening.signal, passive: false };
    element.addEventListener('pointerdown', press, options);
    element.addEventListener('pointermove', move, options);
    element.addEventListener('pointerup', lift, options);
    element.addEventListener('pointercancel', lift, options);
    element.addEventListener('wheel', wheel, options);
    return () => listening.abort();
  }, [ref]);
}
