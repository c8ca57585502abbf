import { distanceBetween, type Point } from '../../../core/geometry';
import type { Chart } from './Chart';
import { beginDrag, type Drag, gripUnder, panning } from './drags';
import { tileUnder } from './viewport';

/** In pixels: how near a thing a press takes it, and how far a press may stray and be a tap. */
const MOUSE = { reach: 13, slack: 3 };
const FINGER = { reach: 22, slack: 10 };

const WHEEL_PIXELS_PER_DOUBLING = 300;
/** A pinch on a touchpad arrives as a wheel with Ctrl, in far smaller steps. */
const PINCH_PIXELS_PER_DOUBLING = 70;
const PIXELS_PER_WHEEL_LINE = 30;

/** Mouse, pen and fingers. Another button or a second finger always moves the view. */
export function listenToPointers(surface: HTMLElement, chart: Chart): () => void {
  const pointers = new Map<number, Point>();
  let drag: Drag | null = null;
  let isTap = false;

  const placeOf = ({ clientX, clientY }: MouseEvent): Point => {
    const { left, top } = surface.getBoundingClientRect();
    return { x: clientX - left, y: clientY - top };
  };
  const feelOf = ({ pointerType }: PointerEvent) => (pointerType === 'touch' ? FINGER : MOUSE);
  const letGo = (): void => {
    drag = null;
    chart.draw({ held: null, picture: null });
  };

  const press = (event: PointerEvent): void => {
    const point = placeOf(event);
    // A field that is being typed in gives its value to what is selected now, and not to the next.
    surface.focus({ preventScroll: true });
    surface.setPointerCapture(event.pointerId);
    pointers.set(event.pointerId, point);
    letGo();
    chart.draw({ showsCross: false });
    if (pointers.size === 1) {
      isTap = true;
      drag =
        event.button === 0 ? beginDrag(chart, point, feelOf(event).reach) : panning(chart, point);
    }
  };
  const pinch = (before: Point, now: Point, other: Point): void => {
    const spread = (point: Point): number => Math.max(1, distanceBetween(point, other));
    const between = { x: (before.x + other.x) / 2, y: (before.y + other.y) / 2 };
    chart.zoom(spread(now) / spread(before), between);
    chart.pan({ x: (now.x - before.x) / 2, y: (now.y - before.y) / 2 });
  };
  const move = (event: PointerEvent): void => {
    const before = pointers.get(event.pointerId);
    const now = placeOf(event);
    const { reach, slack } = feelOf(event);
    if (!before) {
      const grip = gripUnder(chart, now, reach);
      surface.toggleAttribute('data-grips', grip !== null);
      chart.draw({ hoveredId: grip?.thing.id ?? null, showsCross: false });
    } else if (!isTap || distanceBetween(before, now) > slack) {
      isTap = false;
      pointers.set(event.pointerId, now);
      const other = [...pointers.values()].find((pointer) => pointer !== now);
      if (other) {
        pinch(before, now, other);
      }
      drag?.move(now);
    }
    chart.draw({ cursor: tileUnder(chart.view, now) });
  };
  const lift = (event: PointerEvent): void => {
    if (pointers.delete(event.pointerId) && event.type === 'pointerup') {
      drag?.finish(isTap);
    }
    letGo();
  };
  const leave = (): void => chart.draw({ cursor: null, hoveredId: null, showsCross: false });
  const wheel = (event: WheelEvent): void => {
    event.preventDefault();
    const isInPixels = event.deltaMode === event.DOM_DELTA_PIXEL;
    const pixels = event.deltaY * (isInPixels ? 1 : PIXELS_PER_WHEEL_LINE);
    const doubling = event.ctrlKey ? PINCH_PIXELS_PER_DOUBLING : WHEEL_PIXELS_PER_DOUBLING;
    chart.zoom(2 ** (-pixels / doubling), placeOf(event));
  };

  const listening = new AbortController();
  const options = { signal: listening.signal, passive: false };
  surface.addEventListener('pointerdown', press, options);
  surface.addEventListener('pointermove', move, options);
  surface.addEventListener('pointerup', lift, options);
  surface.addEventListener('pointercancel', lift, options);
  surface.addEventListener('pointerleave', leave, options);
  surface.addEventListener('wheel', wheel, options);
  surface.addEventListener('contextmenu', (event) => event.preventDefault(), options);
  // A key may undo or delete what is being dragged, so it calls the drag off.
  surface.addEventListener('keydown', ({ key }) => key !== 'Shift' && letGo(), options);
  return () => listening.abort();
}
