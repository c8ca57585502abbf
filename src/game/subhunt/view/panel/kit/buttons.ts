import type { Box } from '../../../../core/geometry';
import type { Control } from '../../../controls';
import { part, type PanelFrame, type Part } from '../instrument';
import { paintIcon, type IconName } from './icons';
import { paintLamp } from './lamps';
import { COLOURS, faded, shade, shine, type LampColour } from '../../paint/palette';
import { paintRecess } from './plates';
import {
  centreOf,
  downwards,
  fillBox,
  inset,
  moved,
  splitAcross,
  strokeBox,
  type Context,
} from '../../paint/shapes';
import { write } from '../../paint/text';

const TRAVEL = 3;
const LAMP_ROOM = 17;

const CAPS = {
  plain: { side: '#161c1e', face: { 0: '#5a666a', 0.12: '#475256', 1: '#2f383b' } },
  lit: { side: '#6b3f08', face: { 0: '#ffe6a0', 0.3: '#ffc552', 1: '#e8921c' } },
  glass: { side: '#101516', face: { 0: '#323d40', 0.1: '#1f282a', 1: '#161d1f' } },
};

export interface Touch {
  isDown: boolean;
  isHovered: boolean;
}

export function touchOf({ pressed, hovered }: PanelFrame, control: Control): Touch {
  return { isDown: pressed.has(control), isHovered: hovered === control };
}

/** Paints a key in its well, and returns the top of the key, where its legend goes. */
export function paintKey(
  context: Context,
  box: Box,
  { isDown, isHovered, cap }: Touch & { cap: keyof typeof CAPS },
): Box {
  const body = inset(box, 2.2);
  const top = { ...body, y: body.y + (isDown ? TRAVEL : 0), height: body.height - TRAVEL };
  const edge = downwards(context, top, { 0: shine(0.34), 0.3: shine(0.07), 1: shine(0.04) });
  paintRecess(context, box, 5);
  fillBox(context, moved(top, { y: isDown ? 0 : TRAVEL }), CAPS[cap].side, 3.5);
  fillBox(context, top, downwards(context, top, CAPS[cap].face), 3.5);
  strokeBox(context, inset(top, 0.5), { colour: edge, width: 1 }, 3);
  if (isDown) {
    fillBox(context, top, downwards(context, top, { 0: shade(0.5), 0.5: shade(0.18) }), 3.5);
  }
  if (isHovered || isDown) {
    fillBox(context, top, shine(isDown ? 0 : 0.12), 3.5);
    strokeBox(context, top, { colour: faded(COLOURS.amber, 0.85), width: 1.2 }, 3.5);
  }
  return top;
}

export interface ButtonOptions {
  control: Control;
  icon?: IconName;
  label?: string;
  /** With a lamp, only the lamp lights; without, the whole key does. */
  lamp?: LampColour;
  isLit?: (frame: PanelFrame) => boolean;
}

export function button(box: Box, { control, icon, label, lamp, isLit }: ButtonOptions): Part {
  return part({
    box,
    buttons: [{ control, box }],
    read: (frame) => ({ ...touchOf(frame, control), isOn: isLit?.(frame) ?? false }),
    paint(context, state) {
      const isGlowing = state.isOn && !lamp;
      const top = paintKey(context, box, { ...state, cap: isGlowing ? 'lit' : 'plain' });
      const plainColour = state.isDown ? COLOURS.amber : COLOURS.white;
      const colour = isGlowing ? COLOURS.ink : plainColour;
      const centre = centreOf(top);
      const indent = lamp ? LAMP_ROOM : 0;
      if (lamp) {
        paintLamp(context, { x: top.x + 11, y: centre.y, radius: 5 }, lamp, state.isOn);
      }
      if (icon) {
        paintIcon(context, icon, { ...centre, colour });
      }
      if (label) {
        const room = top.width - indent - 8;
        write(context, label, { ...moved(centre, { x: indent / 2 }), room, colour });
      }
    },
  });
}

export function buttonRow(box: Box, buttons: readonly ButtonOptions[]): Part[] {
  return splitAcross(box, buttons.length, 3).map((cell, index) => button(cell, buttons[index]));
}

/** The three rows of keys that run along the whole deck, the lowest last. */
export function deckRows(width: number): Box[] {
  return [148, 184, 220].map((y) => ({ x: 0, y, width, height: 34 }));
}
