import type { Box } from '../../../core/geometry';
import { lerp } from '../../../core/maths';
import { THROTTLE, THROTTLE_STOP } from '../../sim/boatSpec';
import { part, type Instrument, type PlacedSpot, type Setup } from './instrument';
import { buttonRow, deckRows } from './kit/buttons';
import { Needle, roundTo } from './kit/motion';
import { COLOURS, faded, shade, shine } from '../paint/palette';
import { paintRecess, paintScreen } from './kit/plates';
import {
  centreOf,
  downwards,
  fillBox,
  inset,
  moved,
  strokeBox,
  type Context,
} from '../paint/shapes';
import { paintTitle, write } from '../paint/text';
import { SIZES } from './layout';

const QUADRANT = { x: 0, y: 22, width: 44, height: 194 };
const ORDERS = { x: 47, y: 22, width: 87, height: 194 };
const QUADRANT_METAL = { 0: '#1a2022', 0.3: '#667274', 0.55: '#414b4e', 1: '#121718' };
const GRIP = { 0: '#f7e3ab', 0.25: '#c9a555', 0.7: '#755622', 1: '#3a2a0f' };

function heightOf(notch: number): number {
  return lerp(197, 41, notch / (THROTTLE.length - 1));
}

function orderBox(notch: number): Box {
  return { x: ORDERS.x + 5, y: heightOf(notch) - 11, width: ORDERS.width - 10, height: 22 };
}

/** Each runs across the lever's slot and its label. */
const SPOTS = THROTTLE.map(({ name }, notch): PlacedSpot => ({
  spot: `throttle ${name}`,
  box: { x: 0, y: heightOf(notch) - 13, width: SIZES.throttle.width, height: 26 },
}));

function colourOf(notch: number): string {
  if (notch === THROTTLE_STOP) {
    return COLOURS.white;
  }
  return notch < THROTTLE_STOP ? '#ff8467' : COLOURS.amber;
}

function paintLever(context: Context, y: number): void {
  const grip = { x: 3, y: y - 9, width: 38, height: 18 };
  fillBox(context, moved(grip, { y: 7 }), shade(0.25), 7);
  fillBox(context, moved(grip, { y: 3.5 }), shade(0.4), 6);
  fillBox(context, grip, downwards(context, grip, GRIP), 5);
  for (let x = 9; x < 36; x += 4.2) {
    fillBox(context, { ...grip, x, width: 1 }, shade(0.35));
  }
}

export function createThrottle({ t }: Setup): Instrument {
  const { width } = SIZES.throttle;
  const [, , row] = deckRows(width);
  const labels = THROTTLE.map(({ name }) => t(`throttle.${name}`));
  const lever = new Needle();
  const writeOrder = (context: Context, notch: number, colour: string): void => {
    const box = orderBox(notch);
    write(context, labels[notch], { ...centreOf(box), room: box.width - 4, colour });
  };
  return {
    paintFace(context) {
      paintTitle(context, t('throttle.title'), { width });
      paintRecess(context, QUADRANT, 5);
      fillBox(context, inset(QUADRANT, 2.5), downwards(context, QUADRANT, QUADRANT_METAL), 3);
      paintScreen(context, ORDERS, COLOURS.amber);
      THROTTLE.forEach((_, notch) => {
        const cut = { x: 9, y: heightOf(notch) - 1.5, width: 26, height: 3 };
        fillBox(context, moved(cut, { y: 1 }), shine(0.22), 1);
        fillBox(context, cut, COLOURS.seam, 1);
        writeOrder(context, notch, faded(colourOf(notch), 0.68));
      });
      paintRecess(context, { x: 16, y: 32, width: 12, height: 174 }, 5);
    },
    spots: SPOTS,
    parts: [
      part({
        box: QUADRANT,
        read: ({ readings, seconds }) =>
          roundTo(heightOf(lever.follow(readings.throttle, seconds)), 0.5),
        paint: paintLever,
      }),
      part({
        box: ORDERS,
        read: ({ readings, hovered }) => ({
          notch: readings.throttle,
          pointedAt: SPOTS.findIndex(({ spot }) => spot === hovered),
        }),
        paint(context, { notch, pointedAt }) {
          if (pointedAt >= 0) {
            strokeBox(context, orderBox(pointedAt), { colour: colourOf(pointedAt), width: 1.2 }, 2);
          }
          const box = orderBox(notch);
          const gloss = downwards(context, box, { 0: shine(0.35), 0.5: shine(0), 1: shade(0.2) });
          fillBox(context, inset(box, -2), faded(colourOf(notch), 0.25), 4);
          fillBox(context, box, colourOf(notch), 2);
          fillBox(context, box, gloss, 2);
          writeOrder(context, notch, COLOURS.ink);
        },
      }),
      ...buttonRow(row, [
        { control: 'slower', icon: 'minus' },
        { control: 'stop', icon: 'stop' },
        { control: 'faster', icon: 'plus' },
      ]),
    ],
  };
}
