import type { Box, Point } from '../../../core/geometry';
import { between, createRandom, type Random } from '../../../core/random';
import { paintFigure } from './kit/figures';
import { COLOURS, faded, shade, shine } from '../paint/palette';
import { paintRecess, paintScrew } from './kit/plates';
import {
  downwards,
  fillBox,
  fillCircle,
  fillPolygon,
  inset,
  moved,
  scaled,
  strokeBox,
  type Context,
} from '../paint/shapes';
import { paintChips, paintGrain, paintScratches } from './kit/wear';
import { BEZEL_WIDTH, type Layout } from './layout';

const WALL_PAINT = { 0: '#303d41', 1: '#212b2e' };
const DECK_PAINT = { 0: '#425256', 0.06: '#344246', 0.6: '#273235', 1: '#1a2224' };
const BEZEL_METAL = { 0: '#566265', 0.04: '#394346', 0.9: '#272f31', 1: '#394346' };
const BOLT_PITCH = 112;
const HEXAGON = 'M5 0L2.5 4.33H-2.5L-5 0-2.5-4.33H2.5Z';
const VENT_PITCH = 13;

/** Clockwise from the top left. */
function cornersOf({ x, y, width, height }: Box): Point[] {
  return [
    { x, y },
    { x: x + width, y },
    { x: x + width, y: y + height },
    { x, y: y + height },
  ];
}

function paintBevel(context: Context, box: Box, corner: number): void {
  const light = { 0: shine(0.3), 0.04: shine(0.09), 0.95: shade(0.1), 1: shade(0.6) };
  strokeBox(context, inset(box, 3), { colour: shade(0.07), width: 6 }, corner);
  strokeBox(
    context,
    inset(box, 0.7),
    { colour: downwards(context, box, light), width: 1.4 },
    corner,
  );
}

function paintRustStreak(context: Context, { x, y }: Point, random: Random): void {
  const streak = { x: x - 2, y, width: 4, height: between(random, 6, 34) };
  const rust = { 0: faded('#8a4f22', between(random, 0.05, 0.4)), 1: faded('#8a4f22', 0) };
  fillBox(context, streak, downwards(context, streak, rust), 2);
}

function paintVent(context: Context, plate: Box): void {
  const { x, y, width, height } = inset(plate, 18);
  const count = Math.floor(height / VENT_PITCH);
  const top = y + (height - count * VENT_PITCH) / 2 + 3;
  for (let index = 0; index < count; index++) {
    paintRecess(context, { x, y: top + index * VENT_PITCH, width, height: 8 }, 3);
  }
}

function paintBolt(context: Context, centre: Point): void {
  const metal = downwards(
    context,
    { x: 0, y: -5, width: 0, height: 10 },
    { 0: '#a9b3b0', 1: '#39423f' },
  );
  fillCircle(context, { ...moved(centre, { y: 1 }), radius: 6 }, shade(0.55));
  paintFigure(context, HEXAGON, {
    ...centre,
    degrees: (centre.x % 50) - 25,
    scale: 0.95,
    fill: metal,
  });
  fillCircle(context, { ...centre, radius: 2.7 }, '#6d7776');
}

function paintWindow(context: Context, { bezel, window, scale }: Layout): void {
  const opening = scaled(window, 1 / scale);
  const outer = cornersOf(inset(opening, -7));
  const inner = cornersOf(opening);
  ['#0a0d0e', '#2b3436', '#6a7676', '#1a2123'].forEach((colour, side) => {
    const next = (side + 1) % 4;
    fillPolygon(context, [outer[side], outer[next], inner[next], inner[side]], colour);
  });
  strokeBox(context, inset(opening, -7), { colour: shine(0.22), width: 0.9 }, 1);
  fillBox(context, inset(opening, -2), COLOURS.seam);

  const corners = cornersOf(inset(bezel, BEZEL_WIDTH * 0.39));
  corners.forEach((from, side) => {
    const to = corners[(side + 1) % 4];
    const count = Math.round(Math.hypot(to.x - from.x, to.y - from.y) / BOLT_PITCH);
    for (let index = 0; index < count; index++) {
      const share = index / count;
      paintBolt(context, moved(from, { x: (to.x - from.x) * share, y: (to.y - from.y) * share }));
    }
  });
}

/** The bare console: its plates, their wear, and the frame of the periscope window. */
export function paintHousing(context: Context, layout: Layout): void {
  const random = createRandom(1997);
  const plates = layout.plates.map((plate) => ({ ...plate, box: inset(plate.box, 1.3) }));
  const bezel = inset(layout.bezel, 1);
  fillBox(context, layout.screen, COLOURS.seam);
  for (const { box } of plates) {
    const paint = box.y >= layout.deck.y ? DECK_PAINT : WALL_PAINT;
    fillBox(context, box, downwards(context, box, paint), 4);
  }
  fillBox(context, bezel, downwards(context, bezel, BEZEL_METAL), 9);
  paintGrain(context, layout.screen);

  for (const { box, isVent } of plates) {
    paintScratches(context, box, random);
    paintBevel(context, box, 4);
    paintChips(context, box, random);
    for (const corner of cornersOf(inset(box, 7))) {
      paintRustStreak(context, corner, random);
      paintScrew(context, { ...corner, radius: 3 });
    }
    if (isVent) {
      paintVent(context, box);
    }
  }
  paintBevel(context, bezel, 9);
  paintChips(context, bezel, random);
  paintWindow(context, layout);
}
