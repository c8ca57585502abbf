import { part, type Instrument, type Setup } from './instrument';
import { button, buttonRow, deckRows } from './kit/buttons';
import { paintDial, paintDialGlint, paintScale } from './kit/dials';
import { BOAT_FROM_THE_SIDE, paintFigure } from './kit/figures';
import { Needle, roundTo } from './kit/motion';
import { COLOURS, faded, shade } from '../paint/palette';
import { boxAround, fillSector, grown, moved } from '../paint/shapes';
import { paintTitle } from '../paint/text';
import { SIZES } from './layout';

const GLASS = { x: 54, y: 82, radius: 45 };
const LEVEL_MARKS = 'M26 0L21 2.2V-2.2ZM-26 0L-21 2.2V-2.2ZM-12-.5H16V.5H-12Z';
const FULL_TILT_DEGREES = 30;

export function createPlanes({ t }: Setup): Instrument {
  const { width } = SIZES.planes;
  const [tilting, rising, diving] = deckRows(width);
  const needle = new Needle();
  return {
    paintFace(context) {
      const marks = { from: -FULL_TILT_DEGREES, to: FULL_TILT_DEGREES, step: 10, major: 30 };
      paintTitle(context, t('planes.title'), { width });
      paintDial(context, GLASS);
      fillSector(context, { ...grown(GLASS, -1), from: 90, to: 270 }, faded('#2a86b8', 0.35));
      for (const level of [90, 270]) {
        paintScale(context, GLASS, { ...marks, degreesOf: (tilt) => level + tilt });
      }
      paintDialGlint(context, GLASS);
    },
    parts: [
      part({
        box: boxAround(GLASS),
        read: ({ readings, seconds }) =>
          roundTo(needle.follow(readings.planes * FULL_TILT_DEGREES, seconds), 0.5),
        paint(context, degrees) {
          const boat = { ...GLASS, degrees, scale: 1.55 };
          paintFigure(context, BOAT_FROM_THE_SIDE, {
            ...moved(boat, { y: 2.5 }),
            fill: shade(0.5),
          });
          paintFigure(context, BOAT_FROM_THE_SIDE, { ...boat, fill: COLOURS.label });
          paintFigure(context, LEVEL_MARKS, { ...boat, fill: COLOURS.needle });
        },
      }),
      ...buttonRow(tilting, [
        { control: 'planesUp', icon: 'up' },
        { control: 'planesDown', icon: 'down' },
      ]),
      button(rising, {
        control: 'periscopeDepth',
        label: t('planes.periscopeDepth'),
        lamp: 'green',
        isLit: ({ readings }) => readings.isAtPeriscopeDepth,
      }),
      button(diving, {
        control: 'dive',
        label: t('planes.dive'),
        lamp: 'amber',
        isLit: ({ readings }) => !readings.isAtPeriscopeDepth,
      }),
    ],
  };
}
