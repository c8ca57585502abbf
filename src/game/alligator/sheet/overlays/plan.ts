import type { Point } from '../../../core/geometry';
import type { Chart } from '../../chart/chart';
import { toPoint } from '../../chart/projection';
import type { Scheme } from '../../plan/plan';
import { INKS } from '../inks';
import type { Overlay } from '../paintSheet';
import { type Context, drawCircle, drawShape, letter, placed } from '../pen';
import { spreadOut } from '../spreadOut';
import { toScreen } from '../../../core/viewport';
import { ROUTE_STYLES, routeOverlay } from './route';

export const RELEASE_DIAMOND = 'M0-10 10 0 0 10-10 0Z';
const PIN_RADIUS_PIXELS = 10;

function paintPin(context: Context, at: Point, label: string, ink: string): void {
  drawCircle(context, at, PIN_RADIUS_PIXELS, { fill: ink, ink: INKS.paper, width: 1.5 });
  letter(context, label, { x: at.x, y: at.y + 1 }, { size: 12, face: 'bold', ink: INKS.paper });
}

/** The release point, and then every waypoint in the order of sailing. */
export function pointsOf(chart: Chart, { release, attackRoute, returnRoute }: Scheme): Point[] {
  return [release, ...attackRoute, ...returnRoute].map((position) => toPoint(chart, position));
}

/** Both routes of a plan. Its waypoints are numbered through, from 1. */
export function planOverlays(chart: Chart, scheme: Scheme, { isMarked = true } = {}): Overlay[] {
  const points = pointsOf(chart, scheme);
  const turn = scheme.attackRoute.length;
  const pins: Overlay = (context, view, captions) => {
    const [release, ...waypoints] = spreadOut(points.map((point) => toScreen(view, point)));
    placed(context, release, 0, () =>
      drawShape(context, RELEASE_DIAMOND, { fill: INKS.friend, ink: INKS.paper, width: 1.5 }),
    );
    waypoints.forEach((at, index) => {
      if (captions.isOnField(at)) {
        paintPin(context, at, String(index + 1), index < turn ? INKS.attack : INKS.return);
        captions.reserveRound(at, PIN_RADIUS_PIXELS);
      }
    });
  };
  // The dashed route lies on top, so that both show where one retraces the other.
  return [
    routeOverlay(points.slice(0, turn + 1), ROUTE_STYLES.attack),
    routeOverlay(points.slice(turn), ROUTE_STYLES.return),
    ...(isMarked ? [pins] : []),
  ];
}
