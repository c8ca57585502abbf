// Finds room on the chart for the number of each plan. All lengths are pixels.
import { distanceBetween, type Point, pointAt } from '../../../core/geometry';
import { lerp } from '../../../core/maths';
import { isInView, toScreen, type Viewport } from '../../../core/viewport';
import type { Route } from './routes';

/** A number is tried at so many places of its route, and then in so many rings round them. */
const TRIES = { places: 16, rings: 9 };
const SIDES = [90, 270, 0, 180, 45, 135, 225, 315];
/** In radii of a badge, from middle to middle. */
const SPACING = 2.2;
const MOST_STEPS_A_LEG = 400;

export interface Badge {
  number: number;
  /** On the route. */
  anchor: Point;
  at: Point;
}

/** Points of a route that are in view, about a step apart. */
function sample(view: Viewport, { points }: Route, step: number): Point[] {
  return points.flatMap((to, leg) => {
    const from = points[Math.max(0, leg - 1)];
    const steps = Math.min(
      MOST_STEPS_A_LEG,
      Math.ceil(distanceBetween(from, to) / view.metresPerPixel / step) || 1,
    );
    return Array.from({ length: steps }, (_, index) => ({
      x: lerp(to.x, from.x, index / steps),
      y: lerp(to.y, from.y, index / steps),
    }))
      .filter((point) => isInView(view, point))
      .map((point) => toScreen(view, point));
  });
}

/** Says which routes pass near a point. */
function trafficOf(samples: Point[][], radius: number): (point: Point) => Set<number> {
  const squares = new Map<string, Set<number>>();
  const squareOf = ({ x, y }: Point): string =>
    `${Math.floor(x / radius)} ${Math.floor(y / radius)}`;
  samples.forEach((points, route) => {
    for (const point of points) {
      squares.set(squareOf(point), (squares.get(squareOf(point)) ?? new Set()).add(route));
    }
  });
  return (point) =>
    new Set(
      SIDES.flatMap((side) => [
        ...(squares.get(squareOf(pointAt(point, side, 0.7 * radius))) ?? []),
      ]),
    );
}

function* candidatesAt(anchors: Point[], radius: number): Iterable<Omit<Badge, 'number'>> {
  for (let ring = 0; ring < TRIES.rings; ring++) {
    for (const anchor of anchors) {
      for (const side of SIDES) {
        yield { anchor, at: pointAt(anchor, side, SPACING * radius * ring) };
      }
    }
  }
}

/** A number stands on its route where that runs alone. Otherwise it stands clear of all routes, on a leader. */
export function placeBadges(view: Viewport, routes: readonly Route[], radius: number): Badge[] {
  const samples = routes.map((route) => sample(view, route, radius / 2));
  const trafficAt = trafficOf(samples, radius);
  const badges: Badge[] = [];
  const isFree = (at: Point, route: number): boolean =>
    Math.min(at.x, at.y, view.width - at.x, view.height - at.y) > 3 * radius &&
    badges.every((other) => distanceBetween(other.at, at) >= 2 * radius + 1) &&
    [...trafficAt(at)].every((other) => other === route);
  samples.forEach((points, route) => {
    const stride = Math.ceil(points.length / TRIES.places);
    const anchors = points
      .filter((_, index) => index % stride === route % stride)
      .map((point) => ({ point, crowd: trafficAt(point).size }))
      .toSorted((one, other) => one.crowd - other.crowd)
      .map(({ point }) => point);
    const candidates = [...candidatesAt(anchors, radius)];
    const place = candidates.find(({ at }) => isFree(at, route)) ?? candidates.at(0);
    if (place) {
      badges.push({ ...place, number: routes[route].number });
    }
  });
  return badges;
}
