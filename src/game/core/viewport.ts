import type { Box, Point } from './geometry';
import { clamp } from './maths';

/** CSS pixels. */
export interface Size {
  width: number;
  height: number;
}

/** What part of a chart is shown, and how large. North is up. */
export interface Viewport extends Size {
  centre: Point;
  metresPerPixel: number;
}

/** The paper that is left round a chart for its border. */
export const MARGIN_PIXELS = 20;

const LEAST_PADDING_PIXELS = 70;
const PADDING_SHARE = 0.14;
const CLOSEST_METRES_ACROSS = 300;

export function toScreen(view: Viewport, { x, y }: Point): Point {
  return {
    x: (x - view.centre.x) / view.metresPerPixel + view.width / 2,
    y: (y - view.centre.y) / view.metresPerPixel + view.height / 2,
  };
}

export function toChart(view: Viewport, { x, y }: Point): Point {
  return {
    x: (x - view.width / 2) * view.metresPerPixel + view.centre.x,
    y: (y - view.height / 2) * view.metresPerPixel + view.centre.y,
  };
}

export function isInView(view: Viewport, point: Point, slackPixels = 0): boolean {
  const { x, y } = toScreen(view, point);
  return Math.min(x, y, view.width - x, view.height - y) >= -slackPixels;
}

export function boundsOf(points: readonly Point[]): Box {
  const x = Math.min(...points.map((point) => point.x));
  const y = Math.min(...points.map((point) => point.y));
  const width = Math.max(...points.map((point) => point.x)) - x;
  const height = Math.max(...points.map((point) => point.y)) - y;
  return { x, y, width, height };
}

/** Shows all of these points of a chart, with some room round them. */
export function viewOfPoints(
  size: Size,
  points: readonly Point[],
  paddingPixels = Math.max(LEAST_PADDING_PIXELS, PADDING_SHARE * Math.min(size.width, size.height)),
): Viewport {
  const { x, y, width, height } = boundsOf(points);
  const room = (pixels: number): number => Math.max(pixels - 2 * paddingPixels, pixels / 2, 1);
  return {
    width: size.width,
    height: size.height,
    centre: { x: x + width / 2, y: y + height / 2 },
    metresPerPixel: Math.max(
      Math.max(width, CLOSEST_METRES_ACROSS) / room(size.width),
      height / room(size.height),
    ),
  };
}

export function viewOfChart(size: Size, chart: Size): Viewport {
  const corners = [
    { x: 0, y: 0 },
    { x: chart.width, y: chart.height },
  ];
  return viewOfPoints(size, corners, MARGIN_PIXELS);
}

function limitScale(view: Viewport, chart: Size, metresPerPixel: number): number {
  const closest = CLOSEST_METRES_ACROSS / Math.max(view.width, 1);
  return clamp(metresPerPixel, closest, viewOfChart(view, chart).metresPerPixel);
}

/** The nearest view that neither leaves the chart nor is too close or too far. */
export function keepOnChart(view: Viewport, chart: Size): Viewport {
  const metresPerPixel = limitScale(view, chart, view.metresPerPixel);
  const keep = (centre: number, pixels: number, metres: number): number => {
    const half = Math.min((pixels / 2 - MARGIN_PIXELS) * metresPerPixel, metres / 2);
    return clamp(centre, half, metres - half);
  };
  const centre = {
    x: keep(view.centre.x, view.width, chart.width),
    y: keep(view.centre.y, view.height, chart.height),
  };
  return { ...view, metresPerPixel, centre };
}

/** Drags the paper by so many pixels. */
export function panBy(view: Viewport, chart: Size, pixels: Point): Viewport {
  const centre = toChart(view, { x: view.width / 2 - pixels.x, y: view.height / 2 - pixels.y });
  return keepOnChart({ ...view, centre }, chart);
}

/** Magnifies by `factor`. What lies under the screen point `anchor` stays there. */
export function zoomAt(view: Viewport, chart: Size, factor: number, anchor: Point): Viewport {
  const held = toChart(view, anchor);
  const metresPerPixel = limitScale(view, chart, view.metresPerPixel / factor);
  const centre = {
    x: held.x - (anchor.x - view.width / 2) * metresPerPixel,
    y: held.y - (anchor.y - view.height / 2) * metresPerPixel,
  };
  return keepOnChart({ ...view, metresPerPixel, centre }, chart);
}
