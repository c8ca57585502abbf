import { BOAT } from '../../sim/boatSpec';
import { part, type Instrument, type Setup } from './instrument';
import { buttonRow, deckRows } from './kit/buttons';
import { paintDial, paintDialGlint, paintScale } from './kit/dials';
import { BOAT_FROM_ABOVE, paintFigure } from './kit/figures';
import { Needle, roundTo } from './kit/motion';
import { COLOURS, faded } from '../paint/palette';
import {
  boxAround,
  fillCircle,
  fillSector,
  grown,
  outwards,
  polar,
  strokeLine,
} from '../paint/shapes';
import { paintTitle } from '../paint/text';
import { SIZES } from './layout';

const GLASS = { x: 78, y: 82, radius: 52 };

export function createPeriscopeControl({ t }: Setup): Instrument {
  const { width } = SIZES.periscope;
  const [turning, facing, optics] = deckRows(width);
  const needle = new Needle();
  return {
    paintFace(context) {
      paintTitle(context, t('periscope.title'), { width });
      paintDial(context, GLASS);
      paintScale(context, GLASS, { from: 0, to: 345, step: 15, major: 90, degreesOf: Number });
      paintFigure(context, BOAT_FROM_ABOVE, { ...GLASS, scale: 3.5, fill: '#6d7c7e' });
      paintDialGlint(context, GLASS);
    },
    parts: [
      part({
        box: boxAround(GLASS),
        read: ({ readings, seconds }) =>
          roundTo(needle.followDegrees(readings.periscope.angle, seconds), 0.5),
        paint(context, degrees) {
          const reach = grown(GLASS, -3);
          const from = degrees - BOAT.halfViewDegrees;
          const to = degrees + BOAT.halfViewDegrees;
          const beam = { 0: faded(COLOURS.amber, 0.85), 1: faded(COLOURS.amber, 0.2) };
          const sightLine = [GLASS, polar(GLASS, degrees, reach.radius)];
          fillSector(context, { ...reach, from, to }, outwards(context, reach, beam));
          strokeLine(context, sightLine, { colour: COLOURS.white, width: 1.6 });
          fillCircle(context, { ...GLASS, radius: 4 }, COLOURS.amber);
        },
      }),
      ...buttonRow(turning, [
        { control: 'periscopeLeft', icon: 'turnLeft' },
        { control: 'periscopeStop', icon: 'stop' },
        { control: 'periscopeRight', icon: 'turnRight' },
      ]),
      ...buttonRow(facing, [
        { control: 'periscopeFront', label: t('periscope.front') },
        { control: 'periscopeRear', label: t('periscope.rear') },
      ]),
      ...buttonRow(optics, [
        { control: 'look', icon: 'eye', isLit: ({ display }) => display.isLooking },
        { control: 'magnify', icon: 'zoomIn', isLit: ({ display }) => display.isMagnified },
        {
          control: 'crosshairs',
          icon: 'crosshairs',
          isLit: ({ display }) => display.hasCrosshairs,
        },
      ]),
    ],
  };
}
