// How the plans of a class are told apart on a chart.
import { distanceBetween, nearestOnLine, type Point } from '../../../core/geometry';
import type { Viewport } from '../../../core/viewport';

/** Dark enough for white figures. With the dashes they make 40 pairs. */
const COLOURS = [
  '#c81e1e',
  '#1450c8',
  '#0f7a32',
  '#111111',
  '#b45a00',
  '#8c1eb4',
  '#00788c',
  '#c8147d',
];

/** In widths of the line. */
const DASHES = [[], [4, 2], [1, 1], [6, 1.5, 1, 1.5], [3, 1, 3, 4]];

const PICK_PIXELS = 24;

export interface Route {
  number: number;
  points: Point[];
}

export function penOf(
  number: number,
  width: number,
): { ink: string; dash: number[]; width: number } {
  const index = number - 1;
  // The dashes change with every plan too, for a projector that bleaches the colours.
  const dash = DASHES[index % DASHES.length].map((length) => length * width);
  return { ink: COLOURS[index % COLOURS.length], dash, width };
}

function gapTo({ points }: Route, point: Point): number {
  const gaps = points.map((to, leg) =>
    distanceBetween(point, nearestOnLine(point, points[Math.max(0, leg - 1)], to)),
  );
  return Math.min(...gaps);
}

/** The number of the route at a point of the chart. */
export function routeAt(routes: readonly Route[], point: Point, view: Viewport): number | null {
  const nearest = routes.toSorted((one, other) => gapTo(one, point) - gapTo(other, point)).at(0);
  return nearest && gapTo(nearest, point) <= PICK_PIXELS * view.metresPerPixel
    ? nearest.number
    : null;
}
