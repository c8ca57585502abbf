import { distanceBetween, type Point } from '../../../core/geometry';
import { pinch, placeOn, zoomByWheel } from '../../../input/chartGestures';
import type { Chart } from './Chart';
import { beginDrag, type Drag, gripUnder, panning } from './drags';
import { tileUnder } from './viewport';

/** In pixels: how near a thing a press takes it, and how far a press may stray and be a tap. */
const MOUSE = { reach: 13, slack: 3 };
const FINGER = { reach: 22, slack: 10 };

/** Mouse, pen and fingers. Another button or a second finger always moves the view. */
export function listenToPointers(surface: HTMLElement, chart: Chart): () => void {
  const pointers = new Map<number, Point>();
  let drag: Drag | null = null;
  let isTap = false;

  const feelOf = ({ pointerType }: PointerEvent) => (pointerType === 'touch' ? FINGER : MOUSE);
  const letGo = (): void => {
    drag = null;
    chart.draw({ held: null, picture: null });
  };

  const press = (event: PointerEvent): void => {
    const point = placeOn(surface, event);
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
  const move = (event: PointerEvent): void => {
    const before = pointers.get(event.pointerId);
    const now = placeOn(surface, event);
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
        pinch(chart, before, now, other);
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
  const wheel = (event: WheelEvent): void => zoomByWheel(chart, surface, event);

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
