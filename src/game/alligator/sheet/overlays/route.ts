import { bearingTo, distanceBetween, type Point } from '../../../core/geometry';
import { INKS, thinned } from '../inks';
import type { Overlay } from '../paintSheet';
import { drawLine, drawShape, placed } from '../pen';
import { toScreen } from '../../../core/viewport';

export interface RouteStyle {
  ink: string;
  dash?: readonly number[];
  width?: number;
  /** An arrowhead on each leg that is long enough. */
  hasArrows?: boolean;
}

export const ROUTE_STYLES = {
  attack: { ink: INKS.attack, hasArrows: true },
  return: { ink: INKS.return, dash: [8, 8], hasArrows: true },
  squadron: { ink: INKS.friend, width: 1.3 },
} satisfies Record<string, RouteStyle>;

const SHORTEST_ARROWED_PIXELS = 56;
/** Off the middle, so that the arrows of a leg and of its way back do not meet. */
const ARROW_SHARE = 0.68;

/** A planned route or a sailed track. */
export function routeOverlay(points: readonly Point[], style: RouteStyle): Overlay {
  const { ink, dash, width = 2.6, hasArrows } = style;
  return (context, view) => {
    const line = points.map((point) => toScreen(view, point));
    context.lineJoin = 'round';
    drawLine(context, line, { ink: thinned(INKS.paper, 0.7), width: width + 3, dash });
    drawLine(context, line, { ink, width, dash });
    line.slice(1).forEach((to, index) => {
      const from = line[index];
      if (hasArrows && distanceBetween(from, to) > SHORTEST_ARROWED_PIXELS) {
        const at = {
          x: from.x + (to.x - from.x) * ARROW_SHARE,
          y: from.y + (to.y - from.y) * ARROW_SHARE,
        };
        placed(context, at, bearingTo(from, to), () =>
          drawShape(context, 'M0-8 6 6 0 3-6 6Z', { fill: ink }),
        );
      }
    });
  };
}
