import { isOnChart } from '../../../game/alligator/chart/chart';
import type { Position } from '../../../game/alligator/chart/places';
import { toPosition } from '../../../game/alligator/chart/projection';
import { pointsOf } from '../../../game/alligator/sheet/overlays/plan';
import type { Viewport } from '../../../game/core/viewport';
import { midpointOf, type Point } from '../../../game/core/geometry';
import { clamp } from '../../../game/core/maths';
import {
  addWaypoint,
  isFull,
  movePoint,
  nextNumber,
  RELEASE,
  removeWaypoint,
  routeOf,
} from '../state/editing';
import { snapToGoal } from '../state/snap';
import { useDesk } from '../state/useDesk';

const SNAP_PIXELS = 18;

export interface Plotting {
  /** The release point, and then the waypoints. */
  points: Point[];
  choose: (number: number) => void;
  append: (point: Point, view: Viewport) => void;
  /** Halves the leg that ends at this waypoint. */
  divide: (number: number, stroke?: unknown) => void;
  move: (number: number, point: Point, stroke: unknown) => void;
  remove: (number: number) => void;
}

/** What the pen can do, in metres on the chart. */
export function usePlotting(): Plotting {
  const { theatre, plan, route, edit, select, showTab } = useDesk();
  const { chart } = theatre;
  const points = pointsOf(chart, plan);
  // A metre inside the edge, so that rounding cannot put it outside.
  const positionOf = ({ x, y }: Point): Position =>
    toPosition(chart, { x: clamp(x, 1, chart.width - 1), y: clamp(y, 1, chart.height - 1) });
  const choose = (number: number): void => {
    select(number);
    showTab('path');
  };
  return {
    points,
    choose,
    append: (point, view) => {
      const number = nextNumber(plan, route);
      const slack = SNAP_PIXELS * view.metresPerPixel;
      if (isOnChart(chart, point) && !isFull(plan)) {
        const snapped = snapToGoal(
          theatre,
          point,
          points[number - 1],
          slack,
          route === 'attackRoute',
        );
        edit((before) => addWaypoint(before, route, number, positionOf(snapped)));
        choose(number);
      }
    },
    divide: (number, stroke) => {
      const [from, to] = points.slice(number - 1);
      const middle = positionOf(midpointOf(from, to));
      edit((before) => addWaypoint(before, routeOf(before, number), number, middle), stroke);
      choose(number);
    },
    move: (number, point, stroke) =>
      edit((before) => movePoint(before, number, positionOf(point)), stroke),
    remove: (number) => {
      if (number !== RELEASE) {
        edit((before) => removeWaypoint(before, number));
        select(number - 1);
      }
    },
  };
}
