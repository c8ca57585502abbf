// How the wheel and two fingers move a chart, so that every chart feels the same.
import { distanceBetween, midpointOf, type Point } from '../core/geometry';

const WHEEL_PIXELS_PER_DOUBLING = 300;
/** A pinch on a touchpad arrives as a wheel with Ctrl, in far smaller steps. */
const PINCH_PIXELS_PER_DOUBLING = 70;
const PIXELS_PER_WHEEL_LINE = 30;

/** In pixels from the element's corner. */
export interface Movable {
  pan: (by: Point) => void;
  zoom: (factor: number, anchor: Point) => void;
}

export function placeOn(element: Element, { clientX, clientY }: MouseEvent): Point {
  const { left, top } = element.getBoundingClientRect();
  return { x: clientX - left, y: clientY - top };
}

export function zoomByWheel(chart: Movable, element: Element, event: WheelEvent): void {
  event.preventDefault();
  const isInPixels = event.deltaMode === event.DOM_DELTA_PIXEL;
  const pixels = event.deltaY * (isInPixels ? 1 : PIXELS_PER_WHEEL_LINE);
  const doubling = event.ctrlKey ? PINCH_PIXELS_PER_DOUBLING : WHEEL_PIXELS_PER_DOUBLING;
  chart.zoom(2 ** (-pixels / doubling), placeOn(element, event));
}

/** One finger has moved from `before` to `now`, and the `other` has stayed. */
export function pinch(chart: Movable, before: Point, now: Point, other: Point): void {
  const spread = (point: Point): number => Math.max(1, distanceBetween(point, other));
  chart.zoom(spread(now) / spread(before), midpointOf(before, other));
  chart.pan({ x: (now.x - before.x) / 2, y: (now.y - before.y) / 2 });
}
