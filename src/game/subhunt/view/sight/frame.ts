import type { TFunction } from 'i18next';
import { turnBetween } from '../../../core/maths';
import type { Readings } from '../../sim/readings';
import type { Display } from '../display';
import { shade } from '../paint/palette';
import type { Context, Pen } from '../paint/shapes';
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

export const ETCHING = '#eafff0';

/** A dark edge keeps a light mark readable against the sun. */
export const HALO: Pen = { colour: shade(0.55), width: 3 };

/** Where a true bearing crosses the picture; beyond its sides if it is out of view. */
export function columnOf(camera: Camera, bearing: number): number {
  const offView = Math.max(-80, Math.min(80, turnBetween(camera.heading, bearing)));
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
