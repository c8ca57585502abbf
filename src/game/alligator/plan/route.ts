// A plan's waypoints in metres and in the order of sailing, with the target of each attack.
import {
  distanceBetween,
  METRES_PER_SECOND_PER_KNOT,
  nearestOnLine,
  type Point,
} from '../../core/geometry';
import { SECONDS_PER_MINUTE } from '../chart/clock';
import { toPoint } from '../chart/projection';
import { ATTACK_WAYPOINT_METRES } from '../model/attack';
import type { Effort, Running } from '../model/boat';
import { FORCES } from '../model/forces';
import { planGap, solidOfHull, solidOfObstruction } from '../model/solids';
import type { Force } from '../raids/raid';
import { type Theatre, trackOf } from '../raids/theatre';
import { type RouteId, ROUTES, type Scheme } from './plan';

/** An index into the theatre's forces or obstructions. */
export interface TargetId {
  list: 'forces' | 'obstructions';
  index: number;
}

export interface Stop extends Point {
  route: RouteId;
  /** Within its route. */
  index: number;
  depth: Running;
  effort: Effort;
  waitSeconds: number;
  target: TargetId | null;
}

export function targetsOf(theatre: Pick<Theatre, 'forces' | 'obstructions'>): TargetId[] {
  return (['forces', 'obstructions'] as const).flatMap((list) =>
    theatre[list].flatMap(({ isTarget }, index) => (isTarget ? [{ list, index }] : [])),
  );
}

/** The point of a force's track that is nearest, and how far along the track it lies. */
export function nearestOnTrack(force: Force<Point>, point: Point): Point & { along: number } {
  const track = trackOf(force);
  let best = { x: track[0].x, y: track[0].y, along: 0 };
  let along = 0;
  for (let leg = 1; leg < track.length; leg++) {
    const near = nearestOnLine(point, track[leg - 1], track[leg]);
    if (distanceBetween(point, near) < distanceBetween(point, best)) {
      best = { x: near.x, y: near.y, along: along + distanceBetween(track[leg - 1], near) };
    }
    along += distanceBetween(track[leg - 1], track[leg]);
  }
  return best;
}

/** When a ship on passage comes nearest to a point; null for any other. */
export function passingSeconds(force: Force<Point>, point: Point): number | null {
  if (force.duty?.kind !== 'passage') {
    return null;
  }
  const { departsMinutes, knots } = force.duty;
  const sailing = nearestOnTrack(force, point).along / (knots * METRES_PER_SECOND_PER_KNOT);
  return departsMinutes * SECONDS_PER_MINUTE + sailing;
}

/** To where it lies, or to the track of a ship under way. */
export function gapToTarget(theatre: Theatre, { list, index }: TargetId, point: Point): number {
  if (list === 'obstructions') {
    return planGap(solidOfObstruction(theatre.chart, theatre.obstructions[index], 0), point);
  }
  const force = theatre.forces[index];
  const { hull } = FORCES[force.kind];
  return force.duty || !hull
    ? distanceBetween(point, nearestOnTrack(force, point))
    : planGap(solidOfHull({ ...force.at, heading: force.heading }, hull, 0), point);
}

/** Of the waypoints in a row that lie near one target, the nearest attacks it, while charges last. */
function assignTargets(theatre: Theatre, stops: Stop[], charges: number): void {
  let standing = targetsOf(theatre);
  let left = charges;
  for (const [place, stop] of stops.entries()) {
    const gapFrom = (point: Point, id: TargetId): number => gapToTarget(theatre, id, point);
    const target = standing
      .toSorted((one, other) => gapFrom(stop, one) - gapFrom(stop, other))
      .at(0);
    if (!target || left === 0 || gapFrom(stop, target) > ATTACK_WAYPOINT_METRES) {
      continue;
    }
    const next = stops.at(place + 1);
    if (!next || gapFrom(next, target) >= gapFrom(stop, target)) {
      stop.target = target;
      standing = standing.filter((other) => other !== target);
      left--;
    }
  }
}

export function stopsOf(theatre: Theatre, scheme: Scheme): Stop[] {
  const [out, back] = ROUTES.map((route) =>
    scheme[route].map((waypoint, index): Stop => ({
      ...toPoint(theatre.chart, waypoint),
      route,
      index,
      depth: waypoint.depth,
      effort: waypoint.effort,
      waitSeconds: (waypoint.waitMinutes ?? 0) * SECONDS_PER_MINUTE,
      target: null,
    })),
  );
  assignTargets(theatre, out, scheme.charges);
  return [...out, ...back];
}
