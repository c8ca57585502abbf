import { lerp, shareBetween } from '../../../core/maths';
import { BOAT } from '../../sim/boatSpec';
import { COLOURS, faded } from '../paint/palette';
import { boxAround, centreOf, grown, strokeArc } from '../paint/shapes';
import { paintTitle, write } from '../paint/text';
import { type Instrument, part, type Setup } from './instrument';
import { button, deckRows } from './kit/buttons';
import { paintDial, paintDialGlint, paintNeedle, paintScale } from './kit/dials';
import { Needle, roundTo } from './kit/motion';
import { paintScreen } from './kit/plates';
import { writeGlowing } from './kit/readouts';
import { SIZES } from './layout';

const GLASS = { x: 82, y: 99, radius: 70 };
const DIGITS = { x: 57, y: 135, width: 50, height: 24 };
const LOWEST_KNOTS = -25;
const HIGHEST_KNOTS = 55;

function degreesOf(knots: number): number {
  return lerp(-130, 130, shareBetween(knots, LOWEST_KNOTS, HIGHEST_KNOTS));
}

export function createSpeed({ t }: Setup): Instrument {
  const { width } = SIZES.speed;
  const [, diesel, supercharger] = deckRows(width);
  const needle = new Needle();
  return {
    paintFace(context) {
      const band = grown(GLASS, -5.5);
      const astern = { ...band, from: degreesOf(LOWEST_KNOTS), to: degreesOf(0) };
      const boost = { ...band, from: degreesOf(BOAT.dieselKnots), to: degreesOf(HIGHEST_KNOTS) };
      const marks = {
        step: 2.5,
        major: 10,
        degreesOf,
        labelOf: (knots: number) => String(Math.abs(knots)),
      };
      paintTitle(context, t('speed.title'), { width });
      paintDial(context, GLASS);
      strokeArc(context, astern, { colour: faded(COLOURS.red, 0.6), width: 6 });
      strokeArc(context, boost, { colour: faded(COLOURS.amber, 0.65), width: 6 });
      paintScale(context, GLASS, {
        ...marks,
        from: LOWEST_KNOTS,
        to: -marks.step,
        colour: '#ff9d88',
      });
      paintScale(context, GLASS, { ...marks, from: 0, to: HIGHEST_KNOTS });
      const caption = { x: GLASS.x, y: GLASS.y + 24, size: 12, room: 48 };
      write(context, t('speed.knots'), { ...caption, colour: COLOURS.faintLabel });
      paintScreen(context, DIGITS);
      paintDialGlint(context, GLASS);
    },
    parts: [
      part({
        box: boxAround(GLASS),
        read: ({ readings, seconds }) => ({
          degrees: roundTo(degreesOf(needle.follow(readings.knots, seconds)), 0.5),
          knots: Math.round(readings.knots),
        }),
        paint(context, { degrees, knots }) {
          const colour = knots < 0 ? COLOURS.red : COLOURS.green;
          writeGlowing(context, String(knots), { ...centreOf(DIGITS), size: 18, colour });
          paintNeedle(context, GLASS, { degrees });
        },
      }),
      button(diesel, {
        control: 'diesel',
        label: t('speed.diesel'),
        lamp: 'green',
        isLit: ({ readings }) => readings.isDieselRunning,
      }),
      button(supercharger, {
        control: 'supercharger',
        label: t('speed.supercharger'),
        lamp: 'amber',
        isLit: ({ readings }) => readings.isSupercharged,
      }),
    ],
  };
}
