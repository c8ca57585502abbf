import { clamp, lerp } from '../../../core/maths';
import { BOAT } from '../../sim/boatSpec';
import { part, type Instrument, type Setup } from './instrument';
import { BOAT_FROM_THE_SIDE, paintFigure } from './kit/figures';
import { Needle, roundTo } from './kit/motion';
import { COLOURS, faded, shade } from '../paint/palette';
import { paintInnerShadow, paintPaneGlint, paintScreen } from './kit/plates';
import { readout } from './kit/readouts';
import { downwards, fillBox, inset, type Context } from '../paint/shapes';
import { engrave, paintTitle } from '../paint/text';
import { SIZES } from './layout';

const FRAME = { x: 29, y: 22, width: 71, height: 196 };
const COLUMN = inset(FRAME, 3);
const DIGITS = { x: 0, y: 221, width: 100, height: 33 };
const DEEPEST_METRES = 240;
const MARKED_METRES = [0, 25, 50, 100, 150, 200, DEEPEST_METRES];
const WATER = { 0: '#2a8fa6', 0.3: '#11536f', 1: '#04121f' };
const CLOSE_TO_FLOOR_METRES = 6;

/** Shallow water, where a few metres matter, gets more of the scale. */
function heightOf(metres: number): number {
  const share = clamp(metres / DEEPEST_METRES, 0, 1) ** 0.75;
  return lerp(COLUMN.y + 8, COLUMN.y + COLUMN.height - 7, share);
}

function paintDashes(context: Context, y: number, colour: string): void {
  for (let x = COLUMN.x + 1; x < COLUMN.x + COLUMN.width - 4; x += 8.4) {
    fillBox(context, { x, y: y - 0.7, width: 5, height: 1.4 }, colour);
  }
}

function paintFloor(context: Context, y: number): void {
  const bed = { ...COLUMN, y, height: COLUMN.y + COLUMN.height - y };
  fillBox(context, bed, downwards(context, bed, { 0: '#77603a', 1: '#241b10' }));
  fillBox(context, { ...bed, height: 1.6 }, '#e3c07a');
  for (let grain = 0; grain * 2.5 < bed.height; grain++) {
    const x = bed.x + ((grain * grain * 23) % (bed.width - 4));
    fillBox(context, { x, y: y + 4 + grain * 2.5, width: 3, height: 1 }, shade(0.35));
  }
}

export function createDepth({ t }: Setup): Instrument {
  const boat = new Needle();
  const floor = new Needle();
  return {
    paintFace(context) {
      paintTitle(context, t('depth.title'), { width: SIZES.depth.width });
      paintScreen(context, FRAME);
      fillBox(context, COLUMN, downwards(context, COLUMN, WATER), 3);
      fillBox(context, { ...COLUMN, height: heightOf(0) - COLUMN.y }, '#8fb7b8');
      for (const metres of MARKED_METRES) {
        const y = heightOf(metres);
        fillBox(context, { ...COLUMN, y, height: 0.8 }, faded(COLOURS.blue, 0.3));
        engrave(context, String(metres), { x: FRAME.x - 4, y, size: 13, align: 'right' });
      }
      paintDashes(context, heightOf(BOAT.periscopeMetres), COLOURS.green);
      paintInnerShadow(context, COLUMN);
      paintPaneGlint(context, COLUMN);
      paintScreen(context, DIGITS);
    },
    parts: [
      part({
        box: COLUMN,
        read: ({ readings, seconds }) => ({
          boatY: roundTo(heightOf(boat.follow(readings.depthMetres, seconds)), 0.5),
          floorY: roundTo(heightOf(floor.follow(readings.floorMetres, seconds)), 0.5),
          crushY: Math.round(heightOf(readings.crushMetres)),
        }),
        paint(context, { boatY, floorY, crushY }) {
          const keel = { x: COLUMN.x + COLUMN.width / 2, y: boatY - 2, scale: 1.05 };
          const pen = { colour: shade(0.6), width: 2 };
          paintDashes(context, crushY, COLOURS.red);
          paintFloor(context, floorY);
          paintFigure(context, BOAT_FROM_THE_SIDE, { ...keel, fill: COLOURS.amber, pen });
        },
      }),
      readout(DIGITS, ({ readings: { depthMetres, floorMetres } }) => ({
        words: t('units.metres', { value: Math.round(depthMetres) }),
        colour: floorMetres - depthMetres < CLOSE_TO_FLOOR_METRES ? COLOURS.amber : COLOURS.green,
      })),
    ],
  };
}
