// What the navigator's forecast adds to the routes.
import { pointAt } from '../../../core/geometry';
import type { Leg } from '../../plan/legs';
import { INKS } from '../inks';
import type { Overlay } from '../paintSheet';
import { drawCircle, drawLine, drawShape, letter, placed } from '../pen';
import { paintSymbol } from '../symbols';
import { toScreen } from '../../../core/viewport';

export const WARNING_TRIANGLE = 'M0-10 10 8H-10Z';
export const WARNING_FILLS = { caution: '#ffc94a', danger: INKS.attack };

/** A sign stands on a stem, clear of the route and its waypoints. */
const STEM_PIXELS = 27;

/** One sign for each leg that has warnings, where the worst of them begins. */
export function warningsOverlay(legs: readonly Leg[]): Overlay {
  return (context, view) => {
    for (const { warnings, bearing } of legs) {
      const worst = warnings.find(({ level }) => level === 'danger') ?? warnings.at(0);
      if (worst) {
        const foot = toScreen(view, worst.at);
        const sign = pointAt(foot, bearing + 90, STEM_PIXELS);
        const ink = worst.level === 'danger' ? INKS.paper : INKS.black;
        drawLine(context, [foot, sign], { ink: INKS.black });
        drawCircle(context, foot, 2.5, { fill: INKS.black });
        placed(context, sign, 0, () => {
          drawShape(context, WARNING_TRIANGLE, {
            fill: WARNING_FILLS[worst.level],
            ink: INKS.black,
          });
          letter(context, '!', { x: 0, y: 2.5 }, { size: 13, face: 'bold', ink });
        });
      }
    }
  };
}

/** Where she should be at this time, if she is out. */
export function boatOverlay(legs: readonly Leg[], seconds: number): Overlay {
  return (context, view) => {
    const leg = legs.find((each) => seconds > each.startSeconds && seconds <= each.leavingSeconds);
    if (leg) {
      const share = Math.min(
        1,
        (seconds - leg.startSeconds) / (leg.arrivalSeconds - leg.startSeconds),
      );
      const at = toScreen(view, pointAt(leg.from, leg.bearing, leg.metres * share));
      paintSymbol(context, 'alligator', at, { ink: INKS.friend, turn: leg.bearing, scale: 1.3 });
    }
  };
}
