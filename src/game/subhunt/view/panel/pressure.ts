import { clamp, lerp } from '../../../core/maths';
import { BOAT } from '../../sim/boatSpec';
import { COLOURS, faded } from '../paint/palette';
import { boxAround, centreOf, grown, strokeArc } from '../paint/shapes';
import { engrave, paintTitle, write } from '../paint/text';
import { type Instrument, part, type Setup } from './instrument';
import { paintDial, paintDialGlint, paintNeedle, paintScale } from './kit/dials';
import { lamp } from './kit/lamps';
import { isBlinkOn, Needle, roundTo } from './kit/motion';
import { paintScreen } from './kit/plates';
import { readout } from './kit/readouts';
import { SIZES } from './layout';

const GLASS = { x: 74, y: 95, radius: 65 };
const LIMIT = { x: 154, y: 136, width: 74, height: 28 };
const FULL_SCALE_METRES = 250;

function degreesOf(metres: number): number {
  return lerp(-135, 135, clamp(metres / FULL_SCALE_METRES, 0, 1));
}

export function createPressure({ t }: Setup): Instrument {
  const needle = new Needle();
  const limit = new Needle();
  const side = { x: centreOf(LIMIT).x, room: LIMIT.width };
  return {
    paintFace(context) {
      paintTitle(context, t('pressure.title'), { width: SIZES.pressure.width, y: 8 });
      paintDial(context, GLASS, { rim: 'brass', face: 'ivory' });
      paintScale(context, GLASS, {
        from: 0,
        to: FULL_SCALE_METRES,
        step: 10,
        major: 50,
        degreesOf,
        labelOf: String,
        colour: COLOURS.ink,
      });
      const caption = { x: GLASS.x, y: GLASS.y + 48, size: 12, room: 50, colour: COLOURS.ink };
      write(context, t('pressure.metres'), caption);
      paintDialGlint(context, GLASS);
      engrave(context, t('pressure.tooDeep'), { ...side, y: 86 });
      engrave(context, t('pressure.limit'), { ...side, y: 124 });
      paintScreen(context, LIMIT, COLOURS.amber);
    },
    parts: [
      part({
        box: boxAround(GLASS),
        read: ({ readings, seconds }) => ({
          degrees: roundTo(degreesOf(needle.follow(readings.depthMetres, seconds)), 0.5),
          crush: roundTo(limit.follow(readings.crushMetres, seconds), 0.5),
        }),
        paint(context, { degrees, crush }) {
          const ring = grown(GLASS, -4.5);
          const danger = { ...ring, from: degreesOf(crush), to: degreesOf(FULL_SCALE_METRES) };
          const caution = {
            ...ring,
            from: degreesOf(crush * BOAT.crushWarningShare),
            to: danger.from,
          };
          strokeArc(context, caution, { colour: faded('#e88a10', 0.7), width: 7 });
          strokeArc(context, danger, { colour: faded('#c91d0e', 0.8), width: 7 });
          paintNeedle(context, GLASS, { degrees, colour: COLOURS.ink });
        },
      }),
      lamp({
        circle: { x: side.x, y: 56, radius: 10 },
        colour: 'red',
        isLit: (frame) => {
          const { depthMetres, crushMetres } = frame.readings;
          return (
            depthMetres > crushMetres * BOAT.crushWarningShare &&
            (depthMetres < crushMetres || isBlinkOn(frame))
          );
        },
      }),
      readout(LIMIT, ({ readings }) => ({
        words: t('units.metres', { value: Math.round(readings.crushMetres) }),
        colour: COLOURS.amber,
      })),
    ],
  };
}
