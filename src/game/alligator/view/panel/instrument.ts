// The panel is made of instruments. Each draws itself round its own origin, in panel units.
import type { Box, Point } from '../../../core/geometry';
import type { Context } from '../../sheet/pen';
import { ORDERS } from '../../sim/commands';
import { fillDisc, outward } from '../brass/materials';
import type { ViewFrame } from '../frame';

export interface Button {
  /** A control, or a notch of the time slide. */
  control: string;
  box: Box;
  /** Where the pointer finds it, if that is not its box. */
  holds?: (point: Point) => boolean;
}

interface Showing {
  /** It is painted again only when this changes. */
  reading: unknown;
  paint: (context: Context) => void;
}

export interface Instrument {
  /** All that it ever paints lies within this. */
  bounds: Box;
  /** What never moves. */
  paintFace?: (context: Context) => void;
  show: (frame: ViewFrame) => Showing;
  buttons?: (frame: ViewFrame) => Button[];
}

export interface Mood {
  isRefused: boolean;
  isHovered: boolean;
  isPressed: boolean;
  /** From 0 to 1: this is the order that is wanted now. */
  glow: number;
}

const GLOW = { pulsesASecond: 0.8, steps: 5 };

export function moodOf(control: string, { conn, hovered, seconds, comfort }: ViewFrame): Mood {
  const order = ORDERS.find((each) => each === control);
  const pulse = Math.sin(2 * Math.PI * GLOW.pulsesASecond * seconds);
  const glow = comfort.avoidsFlashes ? 1 : 0.75 + Math.round(pulse * GLOW.steps) / GLOW.steps / 4;
  return {
    isRefused: order !== undefined && conn.voyage.refusalOf(order) !== null,
    isHovered: hovered === control,
    isPressed: conn.isPressed(control),
    glow: conn.advice.control === control ? glow : 0,
  };
}

/** Candlelight gathered round something of this radius. It reaches 14 units farther. */
export function paintGlow(context: Context, at: Point, radius: number, glow: number): void {
  if (glow > 0) {
    const colours = [`rgb(255 224 130 / ${glow})`, `rgb(255 160 40 / ${glow / 2})`, '#ff8c0000'];
    fillDisc(context, at, radius + 14, outward(context, at, [radius, radius + 14], colours));
  }
}
