import type { WeaponId } from '../../sim/weapons';
import { paintFigure, placed, type Placement } from './kit/figures';
import { shade, shine } from '../paint/palette';
import { downwards, type Context } from '../paint/shapes';

/** SVG path data: nose to the right, up to 100 units long, centred on the origin. */
interface WeaponArt {
  radius: number;
  colour: string;
  body: string;
  fins: string;
  markings: readonly { colour: string; outline: string }[];
  seams: string;
}

const TORPEDO = 'M-46-1.6L-29-7H40C53-7 53 7 40 7H-29L-46 1.6Z';

const ART: Record<WeaponId, WeaponArt> = {
  dumb: {
    radius: 7,
    colour: '#9aa6a8',
    body: TORPEDO,
    fins: 'M-33-5L-40-10H-46V10H-40L-33 5ZM-50-6L-47.5-5V5L-50 6Z',
    markings: [{ colour: '#d23f28', outline: 'M29-7H40C53-7 53 7 40 7H29Z' }],
    seams: 'M29-7V7M4-7V7M-29-7V7M-44 0H-33',
  },
  homing: {
    radius: 7,
    colour: '#3f9463',
    body: TORPEDO,
    fins: 'M-30-6L-36-11H-41V-8H-50V8H-41V11H-36L-30 6Z',
    markings: [
      { colour: '#2b3338', outline: 'M39-7H40C53-7 53 7 40 7H39Z' },
      { colour: '#f2c53a', outline: 'M30-7H34V7H30ZM23-7H27V7H23Z' },
    ],
    seams: 'M39-7V7M0-7V7M-29-7V7M-22-2H-7M-22 2H-7',
  },
  decoy: {
    radius: 8,
    colour: '#e9b62c',
    body: 'M-35-2L-25-8H26C38-8 38 8 26 8H-25L-35 2Z',
    fins: 'M-26-6L-33-11H-38V11H-33L-26 6Z',
    markings: [{ colour: '#22282a', outline: 'M-18-8H-12V8H-18ZM18-8H24V8H18Z' }],
    seams: 'M-6-5V5M-1.5-5V5M3-5V5M7.5-5V5M12-5V5',
  },
  stinger: {
    radius: 3.6,
    colour: '#e4e2d4',
    body: 'M-45-3.6H32Q42-3 48 0 42 3 32 3.6H-45Z',
    fins: 'M-30-3L-40-11H-46L-44 0-46 11H-40L-30 3ZM28-3L21-8H18V8H21L28 3Z',
    markings: [{ colour: '#d23f28', outline: 'M32-3.6Q42-3 48 0 42 3 32 3.6ZM6-3.6H10V3.6H6Z' }],
    seams: 'M-12-3.6V3.6M-43 0H-31',
  },
  cruise: {
    radius: 5.6,
    colour: '#7fa3c2',
    body: 'M-49-3L-38-5.6H34Q47-5 50 0 47 5 34 5.6H-38L-49 3Z',
    fins: 'M15-4L-3-11.8H-12L-5 0-12 11.8H-3L15 4ZM-36-4L-44-11H-49L-47 0-49 11H-44L-36 4Z',
    markings: [
      { colour: '#2b3338', outline: 'M38-5.2Q47-4.4 50 0 47 4.4 38 5.2Z' },
      { colour: '#f1efe2', outline: 'M24-5.6H29V5.6H24Z' },
    ],
    seams: 'M-38-5.6V5.6M-20-5.6V5.6M-8 0H12',
  },
};

const ROUNDNESS = {
  0: shade(0.3),
  0.24: shine(0.55),
  0.45: shine(0),
  0.6: shade(0.1),
  1: shade(0.7),
};

export function paintWeapon(context: Context, weapon: WeaponId, placement: Placement): void {
  const { radius, colour, body, fins, markings, seams } = ART[weapon];
  const girth = { x: 0, y: -radius, width: 0, height: 2 * radius };
  const pen = { colour: shade(0.7), width: 1.4 };
  placed(context, placement, () => {
    paintFigure(context, fins, { fill: '#7d8a8d', pen });
    paintFigure(context, body, { fill: colour, pen });
    for (const marking of markings) {
      paintFigure(context, marking.outline, { fill: marking.colour });
    }
    paintFigure(context, seams, { pen: { colour: shade(0.5), width: 0.7 } });
    paintFigure(context, body, { fill: downwards(context, girth, ROUNDNESS) });
  });
}
