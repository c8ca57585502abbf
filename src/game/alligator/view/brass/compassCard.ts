import { pointAt } from '../../../core/geometry';
import { type Context, drawCircle, drawShape, placed } from '../../sheet/pen';
import { CARDINALS } from '../../sheet/sheetWords';
import type { Words } from '../../words';
import { inscribe, paintIvory, paintTick } from './fittings';
import { COLOURS, ORIGIN, paintRivet } from './materials';

/** The card is drawn at this radius, and scaled. */
export const CARD_RADIUS = 100;

export interface Card {
  heading: number;
  /** The course to steer, if there is one. */
  course: number | null;
}

function paintPoints(context: Context, count: number, length: number, width: number): void {
  for (let point = 0; point < count; point++) {
    placed(context, ORIGIN, (360 * point) / count, () => {
      const dark = count === 4 && point === 0 ? COLOURS.red : COLOURS.ink;
      const edge = { ink: COLOURS.ink, width: 0.4 };
      drawShape(context, `M0 0V${-length}L${width} ${-width}Z`, { ...edge, fill: dark });
      drawShape(context, `M0 0V${-length}L${-width} ${-width}Z`, { ...edge, fill: '#fff5da' });
    });
  }
}

function paintDegrees(context: Context): void {
  for (let degrees = 0; degrees < 360; degrees += 2) {
    paintTick(context, degrees, [degrees % 10 === 0 ? 92 : 95, 99], 0.45);
    if (degrees % 10 === 0) {
      placed(context, pointAt(ORIGIN, degrees, 87.5), degrees, () =>
        inscribe(context, String(degrees), ORIGIN, { size: degrees % 30 === 0 ? 8 : 5.5 }),
      );
    }
  }
  drawCircle(context, ORIGIN, 82, { ink: COLOURS.ink, width: 0.6 });
  drawCircle(context, ORIGIN, 80.5, { ink: COLOURS.ink, width: 0.3 });
  paintPoints(context, 32, 54, 2.4);
  paintPoints(context, 16, 60, 4);
}

/** A dry card under its lubber line. A small one leaves out the degrees. */
export function paintCard(context: Context, card: Card, words: Words, isSmall: boolean): void {
  const { heading, course } = card;
  paintIvory(context, CARD_RADIUS);
  placed(context, ORIGIN, -heading, () => {
    if (isSmall) {
      for (let point = 0; point < 32; point++) {
        paintTick(context, point * 11.25, [point % 4 === 0 ? 86 : 92, 99], 1.8);
      }
    } else {
      paintDegrees(context);
    }
    paintPoints(context, 8, isSmall ? 46 : 62, 6);
    paintPoints(context, 4, isSmall ? 54 : 64, 10);
    CARDINALS.forEach((point, quarter) =>
      placed(context, pointAt(ORIGIN, 90 * quarter, isSmall ? 70 : 72), 90 * quarter, () =>
        inscribe(context, words.cardinal(point), ORIGIN, {
          size: isSmall ? 34 : 15,
          ink: quarter === 0 ? COLOURS.red : COLOURS.ink,
        }),
      ),
    );
  });
  const pointer = (width: number): string => `M${-width} -103H${width}L0 ${-103 + 1.9 * width}Z`;
  if (course !== null) {
    placed(context, ORIGIN, course - heading, () =>
      drawShape(context, pointer(isSmall ? 15 : 6), { fill: '#2f9a57', ink: COLOURS.ink }),
    );
  }
  drawShape(context, pointer(isSmall ? 8 : 3), { fill: COLOURS.red, ink: COLOURS.ink, width: 0.5 });
  paintRivet(context, ORIGIN, isSmall ? 10 : 6, 'brass');
}
