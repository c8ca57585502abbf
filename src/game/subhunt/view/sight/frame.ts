import type { TFunction } from 'i18next';
import { clamp, turnBetween } from '../../../core/maths';
import type { Readings } from '../../sim/readings';
import type { Display } from '../display';
import { shade } from '../paint/palette';
import { type Context, fillBox, type Pen } from '../paint/shapes';
import { type TextOptions, write } from '../paint/text';
import type { View } from '../viewpoint';
import { type Camera, RADIANS } from '../world/camera';

/** All that the marks on the glass are drawn from. Its camera is in design units. */
export interface SightFrame {
  context: Context;
  t: TFunction<['sight', 'names']>;
  view: View;
  camera: Camera;
  readings: Readings;
  display: Display;
  showsLead: boolean;
}

/** Short of a right angle, where a bearing would never cross the picture's plane. */
const WIDEST_DEGREES = 80;

export const ETCHING = '#eafff0';

/** A dark edge keeps a light mark readable against the sun. */
export const HALO: Pen = { colour: shade(0.55), width: 3 };

/** Where a true bearing crosses the picture; beyond its sides if it is out of view. */
export function columnOf(camera: Camera, bearing: number): number {
  const offView = clamp(turnBetween(camera.heading, bearing), -WIDEST_DEGREES, WIDEST_DEGREES);
  return camera.width / 2 + Math.tan(offView * RADIANS) * camera.focal;
}

/** Strokes the current path in a colour, on its halo. */
export function etch(context: Context, colour: string, width = 1.3): void {
  context.lineWidth = width + 1.8;
  context.strokeStyle = shade(0.4);
  context.stroke();
  context.lineWidth = width;
  context.strokeStyle = colour;
  context.stroke();
}

/** Words on a dark plate, which keeps the crosshairs and a bright sky out of them. */
export function writeOnPlate(context: Context, words: string, style: TextOptions): void {
  const { x, y, size = 14, align } = style;
  // Written once unseen, to learn its width.
  const width = write(context, words, { ...style, colour: shade(0) });
  const left = x - width * { left: 0, center: 0.5, right: 1 }[align ?? 'center'];
  const plate = { x: left - 6, y: y - size / 2 - 3, width: width + 12, height: size + 6 };
  fillBox(context, plate, shade(0.62), 3);
  write(context, words, style);
}
