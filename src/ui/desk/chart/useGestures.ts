import { type RefObject, useEffect, useEffectEvent } from 'react';
import { distanceBetween, midpointOf, type Point } from '../../../game/core/geometry';

/** All in pixels from the element's corner. */
export interface Gestures {
  pan: (by: Point) => void;
  zoom: (factor: number, anchor: Point) => void;
  tap: (at: Point) => void;
}

/** A press that strays no farther is a tap. A fingertip rolls as it lands. */
const TAP_SLACK_PIXELS = { mouse: 6, finger: 14 };

const WHEEL_PIXELS_PER_DOUBLING = 300;
/** A pinch on a touchpad arrives as a wheel with Ctrl, in far smaller steps. */
const PINCH_PIXELS_PER_DOUBLING = 70;
const PIXELS_PER_WHEEL_LINE = 30;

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
    const placeOf = ({ clientX, clientY }: MouseEvent): Point => {
      const { left, top } = element.getBoundingClientRect();
      return { x: clientX - left, y: clientY - top };
    };
    const press = (event: PointerEvent): void => {
      const isOnButton = event.target instanceof Element && event.target.closest('button');
      if (event.button === 0 && !isOnButton) {
        element.setPointerCapture(event.pointerId);
        pointers.set(event.pointerId, placeOf(event));
        isTap = pointers.size === 1;
      }
    };
    const move = (event: PointerEvent): void => {
      const before = pointers.get(event.pointerId);
      const now = placeOf(event);
      if (!before || (isTap && distanceBetween(before, now) <= tapSlackOf(event))) {
        return;
      }
      isTap = false;
      pointers.set(event.pointerId, now);
      const other = [...pointers.values()].find((pointer) => pointer !== now);
      if (other) {
        const spread = (point: Point): number => Math.max(1, distanceBetween(point, other));
        current().zoom(spread(now) / spread(before), midpointOf(before, other));
      }
      current().pan({
        x: (now.x - before.x) / pointers.size,
        y: (now.y - before.y) / pointers.size,
      });
    };
    const lift = (event: PointerEvent): void => {
      if (pointers.delete(event.pointerId) && isTap && event.type === 'pointerup') {
        current().tap(placeOf(event));
      }
    };
    const wheel = (event: WheelEvent): void => {
      event.preventDefault();
      const pixels =
        event.deltaY * (event.deltaMode === event.DOM_DELTA_PIXEL ? 1 : PIXELS_PER_WHEEL_LINE);
      const doubling = event.ctrlKey ? PINCH_PIXELS_PER_DOUBLING : WHEEL_PIXELS_PER_DOUBLING;
      current().zoom(2 ** (-pixels / doubling), placeOf(event));
    };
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
