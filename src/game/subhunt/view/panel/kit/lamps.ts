import type { Box } from '../../../../core/geometry';
import { part, type PanelFrame, type Part } from '../instrument';
import { COLOURS, faded, shade, shine, type LampColour } from '../../paint/palette';
import { paintRecess } from './plates';
import {
  boxAround,
  centreOf,
  downwards,
  fillBox,
  fillCircle,
  grown,
  inset,
  outwards,
  strokeBox,
  type Circle,
  type Context,
} from '../../paint/shapes';
import { write } from '../../paint/text';

const LENSES: Record<LampColour, { core: string; edge: string; unlit: string }> = {
  amber: { core: '#fff0b8', edge: '#d97a08', unlit: '#3b2a10' },
  green: { core: '#d9ffdf', edge: '#17a54c', unlit: '#12301d' },
  red: { core: '#ffc4a8', edge: '#cf2213', unlit: '#3c1512' },
};

/** How far a lamp's glow reaches, in radii. */
const HALO = 2.3;

export function paintLamp(
  context: Context,
  lamp: Circle,
  colour: LampColour,
  isLit: boolean,
): void {
  const { core, edge, unlit } = LENSES[colour];
  const light = COLOURS[colour];
  const collar = grown(lamp, lamp.radius * 0.32);
  const metal = { 0: '#a9b3b1', 0.5: '#465052', 1: '#191e20' };
  const lens = isLit ? { 0: core, 0.55: light, 1: edge } : { 0: unlit, 0.55: unlit, 1: '#070808' };
  fillCircle(context, grown(collar, 0.8), shade(0.7));
  fillCircle(context, collar, downwards(context, boxAround(collar), metal));
  if (isLit) {
    const halo = { ...lamp, radius: lamp.radius * HALO };
    const glow = { 0.3: faded(light, 0.75), 0.6: faded(light, 0.22), 1: faded(light, 0) };
    fillCircle(context, halo, outwards(context, halo, glow));
  }
  fillCircle(context, lamp, outwards(context, lamp, lens));
  const third = lamp.radius / 3;
  const glint = { x: lamp.x - third, y: lamp.y - third * 1.2, radius: third * 0.7 };
  fillCircle(context, glint, shine(isLit ? 0.7 : 0.3));
}

interface LampOptions {
  circle: Circle;
  colour: LampColour;
  isLit: (frame: PanelFrame) => boolean;
}

export function lamp({ circle, colour, isLit }: LampOptions): Part {
  return part({
    box: boxAround({ ...circle, radius: circle.radius * HALO }),
    read: isLit,
    paint: (context, state) => paintLamp(context, circle, colour, state),
  });
}

interface Legend {
  label: string;
  colour: LampColour;
  isLit: boolean;
}

/** A lens with words on it. Its glow stays within `box`. */
function paintLegend(context: Context, box: Box, { label, colour, isLit }: Legend): void {
  const { core, edge, unlit } = LENSES[colour];
  const light = COLOURS[colour];
  const lens = inset(box, 4);
  const centre = centreOf(box);
  paintRecess(context, inset(box, 1.5), 3);
  if (isLit) {
    for (const width of [8, 5, 2]) {
      strokeBox(context, lens, { colour: faded(light, 0.16), width }, 3);
    }
  }
  const bulb = { ...centre, radius: box.width * 0.62 };
  const glow = outwards(context, bulb, { 0: core, 0.5: light, 1: edge });
  const gloss = { 0: shine(0.2), 0.2: shine(0.04), 0.6: shade(0), 1: shade(0.3) };
  fillBox(context, lens, isLit ? glow : unlit, 2);
  fillBox(context, lens, downwards(context, lens, gloss), 2);
  const ink = isLit ? COLOURS.ink : faded(core, 0.45);
  write(context, label, { ...centre, room: lens.width - 6, colour: ink });
}

export function legend(box: Box, read: (frame: PanelFrame) => Legend): Part {
  return part({ box, read, paint: (context, state) => paintLegend(context, box, state) });
}
