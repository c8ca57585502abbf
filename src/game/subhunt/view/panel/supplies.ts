// Fuel, battery and air, on three backlit edgewise meters.
import type { Box } from '../../../core/geometry';
import { clamp, lerp } from '../../../core/maths';
import { RESOURCES, type Resource } from '../../sim/kinds';
import { part, type Instrument, type Part, type Setup } from './instrument';
import { paintFigure } from './kit/figures';
import { lamp } from './kit/lamps';
import { isBlinkOn, Needle, roundTo } from './kit/motion';
import { COLOURS, faded, shade } from '../paint/palette';
import { paintInnerShadow, paintPaneGlint, paintScreen } from './kit/plates';
import { readout } from './kit/readouts';
import { downwards, fillBox, inset, moved, splitAcross, type Context } from '../paint/shapes';
import { engrave, write } from '../paint/text';

const LOW_PERCENT = 25;
const CRITICAL_PERCENT = 10;

const COLUMNS = splitAcross({ x: 0, y: 0, width: 228, height: 186 }, RESOURCES.length, 6);
const BACKLIGHT = { 0: '#6e5020', 0.14: '#dcb467', 0.48: '#ffeab0', 0.86: '#d8ab58', 1: '#5e4117' };
const SCALE_TOP = 33;
const SCALE_BOTTOM = 144;
const BLADE = 'M0 0L8-1.6H32L40-5V5L32 1.6H8Z';
const BOLT = 'M2-8L-5 1.5H-.6L-2 8 5-1.5H.6Z';

function meterOf({ x }: Box): Box {
  return { x, y: 19, width: 52, height: 139 };
}

function digitsOf({ x, width }: Box): Box {
  return { x, y: 160, width, height: 26 };
}

function heightOf(percent: number): number {
  return lerp(SCALE_BOTTOM, SCALE_TOP, percent / 100);
}

function paintMeter(context: Context, meter: Box): void {
  const drum = inset(meter, 3);
  const zone = (percent: number): Box => {
    const y = heightOf(percent);
    return { x: drum.x + 3, y, width: 12, height: SCALE_BOTTOM - y };
  };
  paintScreen(context, meter);
  fillBox(context, drum, downwards(context, drum, BACKLIGHT), 3);
  fillBox(context, zone(LOW_PERCENT), '#ea7a1e');
  fillBox(context, zone(CRITICAL_PERCENT), '#c42314');
  for (let percent = 0; percent <= 100; percent += 5) {
    const y = heightOf(percent);
    const isMajor = percent % 25 === 0;
    const size = isMajor ? { width: 15, height: 1.6 } : { width: 8, height: 0.9 };
    fillBox(context, { x: drum.x + 3, y: y - size.height / 2, ...size }, COLOURS.ink);
    if (isMajor && percent % 100 !== 0) {
      write(context, String(percent), { x: drum.x + 31, y, size: 13, colour: COLOURS.ink });
    }
  }
  paintInnerShadow(context, drum);
  paintPaneGlint(context, drum);
}

function meterParts(resource: Resource, column: Box, percentOf: (value: number) => string): Part[] {
  const drum = inset(meterOf(column), 3);
  const needle = new Needle();
  return [
    part({
      box: drum,
      read: ({ readings, seconds }) =>
        roundTo(clamp(needle.follow(readings[resource], seconds), 0, 100), 0.25),
      paint(context, percent) {
        const tip = { x: drum.x + 6, y: heightOf(percent) };
        fillBox(context, { ...drum, height: tip.y - drum.y }, faded('#140b02', 0.55));
        paintFigure(context, BLADE, { ...moved(tip, { y: 2 }), fill: shade(0.35) });
        paintFigure(context, BLADE, { ...tip, fill: '#e02a14' });
      },
    }),
    readout(digitsOf(column), ({ readings }) => ({
      words: percentOf(Math.ceil(readings[resource])),
      colour: readings[resource] <= LOW_PERCENT ? COLOURS.red : COLOURS.amber,
    })),
    lamp({
      circle: { x: column.x + 61, y: 142, radius: 4.7 },
      colour: 'red',
      isLit: (frame) =>
        frame.readings[resource] <= LOW_PERCENT &&
        (frame.readings[resource] > CRITICAL_PERCENT || isBlinkOn(frame)),
    }),
  ];
}

export function createSupplies({ t }: Setup): Instrument {
  const percents = Array.from({ length: 101 }, (_, value) => t('units.percent', { value }));
  const percentOf = (value: number): string => percents[clamp(value, 0, 100)];
  const chargeLamp = { x: COLUMNS[RESOURCES.indexOf('battery')].x + 61, y: 35, radius: 4.7 };
  return {
    paintFace(context) {
      RESOURCES.forEach((resource, index) => {
        const column = COLUMNS[index];
        const title = { x: column.x + 2, y: 8, size: 15, room: column.width - 4 };
        engrave(context, t(`supplies.${resource}`), { ...title, align: 'left' });
        paintMeter(context, meterOf(column));
        paintScreen(context, digitsOf(column), COLOURS.amber);
      });
      paintFigure(context, BOLT, { ...moved(chargeLamp, { y: 19 }), fill: COLOURS.label });
    },
    parts: [
      ...RESOURCES.flatMap((resource, index) => meterParts(resource, COLUMNS[index], percentOf)),
      lamp({ circle: chargeLamp, colour: 'green', isLit: ({ readings }) => readings.isCharging }),
    ],
  };
}
