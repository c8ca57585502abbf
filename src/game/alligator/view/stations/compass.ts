// The binnacle, with the helmsman's slate beside it.
import { formatBearing } from '../../../core/figures';
import {
  bearingTo,
  distanceBetween,
  METRES_PER_SECOND_PER_KNOT,
  pointAt,
} from '../../../core/geometry';
import { turnBetween } from '../../../core/maths';
import { currentAt } from '../../chart/current';
import { grown, squareRound } from '../../sheet/boxes';
import { type Context, placed } from '../../sheet/pen';
import { courseOf, knotsIn } from '../../words';
import { CARD_RADIUS, paintCard } from '../brass/compassCard';
import { inscribe, paintRim } from '../brass/fittings';
import {
  COLOURS,
  fillBox,
  fillDisc,
  ORIGIN,
  outward,
  paintIron,
  paintRivet,
  paintWood,
  shade,
} from '../brass/materials';
import { Swing } from '../brass/swing';
import { paintCandle, paintFlame } from './candle';
import type { StationArt, StationFrame } from './station';

const SLATE = { width: 270, height: 196 };
/** She is on her course within this. */
const STEADY_DEGREES = 3;

function placesOf({ width, height }: StationFrame) {
  const radius = 0.33 * Math.min(width, height);
  const centre = { x: width / 2, y: 0.47 * height };
  const left = centre.x + 1.45 * radius + 30;
  const slate = left + SLATE.width + 20 < width ? { ...SLATE, x: left, y: 0.14 * height } : null;
  const candle = slate && { x: centre.x - 1.45 * radius - 110, y: 0.24 * height };
  return { radius, centre, slate, candle };
}

function paintSlate(context: Context, frame: StationFrame): void {
  const { conn, readings, words } = frame;
  const { t } = words;
  const { chart, tides } = conn.voyage.setting;
  const course = courseOf(readings);
  const turn = course === null ? 0 : Math.round(turnBetween(readings.heading, course));
  const current = currentAt(chart, tides, readings.position, readings.seconds);
  const side = turn < 0 ? 'slate.toPort' : 'slate.toStarboard';
  const lines = [
    t('slate.heading', { degrees: formatBearing(readings.heading) }),
    course === null ? t('slip.noNext') : t('slate.course', { degrees: formatBearing(course) }),
    Math.abs(turn) <= STEADY_DEGREES ? t('slate.steady') : t(side, { degrees: Math.abs(turn) }),
    t('slate.current', {
      degrees: formatBearing(bearingTo(ORIGIN, current)),
      knots: knotsIn(distanceBetween(ORIGIN, current) / METRES_PER_SECOND_PER_KNOT),
    }),
  ];
  lines.forEach((line, row) => {
    const ink = row === 1 ? '#a9eab8' : '#e8e6dc';
    const type = { size: 24, face: 'italic', ink, room: SLATE.width - 30 } as const;
    inscribe(context, line, { x: SLATE.width / 2, y: 34 + 42 * row }, type);
  });
}

export function compass(): StationArt {
  const card = new Swing();
  return {
    still: {
      reading: () => null,
      paint(context, frame) {
        const { radius, centre, slate, candle } = placesOf(frame);
        const wall = { ...ORIGIN, width: frame.width, height: frame.height };
        const box = squareRound(centre, 1.33 * radius);
        paintIron(context, wall);
        for (let x = 90; x < wall.width; x += 220) {
          fillBox(context, { ...wall, x: x + 14, width: 3 }, shade(0.5));
          for (let y = 18; y < wall.height; y += 38) {
            paintRivet(context, { x, y }, 6, 'iron');
          }
        }
        for (const board of slate ? [box, grown(slate, 12)] : [box]) {
          fillBox(context, grown({ ...board, x: board.x + 4, y: board.y + 7 }, 3), shade(0.55), 14);
          paintWood(context, board, 10);
        }
        if (slate) {
          fillBox(context, slate, '#23272a', 3);
        }
        placed(context, centre, 0, () => {
          paintRim(context, 1.25 * radius, 0.07 * radius, 'brass');
          fillDisc(context, ORIGIN, 1.18 * radius, COLOURS.soot);
          for (const quarter of [0, 90, 180, 270]) {
            paintRivet(context, pointAt(ORIGIN, quarter, 1.15 * radius), 0.06 * radius, 'brass');
            paintRivet(
              context,
              pointAt(ORIGIN, quarter + 45, 1.64 * radius),
              0.04 * radius,
              'brass',
            );
          }
          paintRim(context, 1.11 * radius, 0.11 * radius, 'brass');
        });
        if (candle) {
          placed(context, candle, 0, () => paintCandle(context));
        }
        fillBox(
          context,
          wall,
          outward(context, candle ?? ORIGIN, [0, 0.85 * wall.width], ['#ff9d3a30', shade(0.6)]),
        );
      },
    },
    paint(context, frame) {
      const { readings, words, seconds } = frame;
      const { radius, centre, slate, candle } = placesOf(frame);
      const heading = card.follow(readings.heading, seconds);
      placed(context, centre, 0, () => {
        context.scale(radius / CARD_RADIUS, radius / CARD_RADIUS);
        paintCard(context, { heading, course: courseOf(readings) }, words, false);
      });
      if (slate && candle) {
        placed(context, slate, 0, () => paintSlate(context, frame));
        placed(context, candle, 0, () => paintFlame(context, frame));
      }
    },
  };
}
