// The plans of a class on one chart.
import { toScreen } from '../../../core/viewport';
import { INKS } from '../../sheet/inks';
import { routeOverlay } from '../../sheet/overlays/route';
import type { Overlay } from '../../sheet/paintSheet';
import { type Context, drawCircle, drawLine, letter } from '../../sheet/pen';
import { type Badge, placeBadges } from './badges';
import { penOf, type Route } from './routes';

const FADED_OPACITY = 0.35;
/** With more plans than this, lines and numbers are finer. */
const MOST_BOLD_ROUTES = 16;
/** On a larger chart everything grows with it, for the back of the room. */
const USUAL_CHART_PIXELS = 520;
const LEAST_SCALE = 0.75;
/** Pixels: the width of a line, and the radius of its number. */
const WEIGHTS = {
  fine: { line: 2, radius: 11 },
  bold: { line: 3.4, radius: 15 },
  highlighted: { line: 5.5, radius: 20 },
};
const HALO_WIDTHS = 1.6;

function paintBadge(context: Context, { number, at }: Badge, radius: number): void {
  drawCircle(context, at, radius, { fill: penOf(number, 1).ink, ink: INKS.paper, width: 2 });
  letter(
    context,
    String(number),
    { x: at.x, y: at.y + radius / 12 },
    { size: 1.35 * radius, face: 'bold', ink: '#fff' },
  );
}

/** The highlighted route lies on top, bold, and the others fade. */
export function routesOverlay(routes: readonly Route[], highlighted: number | null): Overlay {
  return (context, view, captions) => {
    const scale = Math.max(LEAST_SCALE, Math.min(view.width, view.height) / USUAL_CHART_PIXELS);
    const weight = routes.length > MOST_BOLD_ROUTES ? WEIGHTS.fine : WEIGHTS.bold;
    const badges = placeBadges(view, routes, weight.radius * scale);
    const isHighlighted = ({ number }: { number: number }): boolean => number === highlighted;
    const plainBadges = badges.filter((badge) => !isHighlighted(badge));
    badges.forEach(({ at }) => captions.reserveRound(at, weight.radius * scale));
    context.save();
    context.globalAlpha = highlighted === null ? 1 : FADED_OPACITY;
    context.lineJoin = 'round';
    for (const { number, points } of routes.filter((route) => !isHighlighted(route))) {
      const line = points.map((point) => toScreen(view, point));
      drawLine(context, line, penOf(number, weight.line * scale));
    }
    for (const { number, anchor, at } of plainBadges) {
      drawLine(context, [anchor, at], { ink: penOf(number, 1).ink });
    }
    plainBadges.forEach((badge) => paintBadge(context, badge, weight.radius * scale));
    context.restore();
    for (const { number, points } of routes.filter(isHighlighted)) {
      const pen = penOf(number, WEIGHTS.highlighted.line * scale);
      routeOverlay(points, { ink: INKS.paper, width: pen.width * HALO_WIDTHS })(
        context,
        view,
        captions,
      );
      routeOverlay(points, pen)(context, view, captions);
    }
    for (const badge of badges.filter(isHighlighted)) {
      paintBadge(context, { ...badge, at: badge.anchor }, WEIGHTS.highlighted.radius * scale);
    }
  };
}
