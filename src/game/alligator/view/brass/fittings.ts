// What is made of those materials: rims, plates, scales and needles. Angles are degrees clockwise from up.
import { type Box, type Point, pointAt } from '../../../core/geometry';
import { grown } from '../../sheet/boxes';
import {
  type Context,
  drawCircle,
  drawLine,
  drawShape,
  type Face,
  fontOf,
  placed,
} from '../../sheet/pen';
import {
  COLOURS,
  downward,
  fillBox,
  fillDisc,
  type Metal,
  METALS,
  ORIGIN,
  outward,
  shade,
  sheen,
} from './materials';

export interface Type {
  size: number;
  ink?: string;
  face?: Face;
  align?: CanvasTextAlign;
  /** Wider words are shrunk to this. */
  room?: number;
  /** A dark edge, for words on iron, wood or the open view. */
  hasEdge?: boolean;
}

export function measure(context: Context, words: string, { size, face = 'bold' }: Type): number {
  context.font = fontOf(size, face);
  return context.measureText(words).width;
}

/** `at.y` is the middle of the capitals. */
export function inscribe(context: Context, words: string, at: Point, type: Type): void {
  const { face = 'bold', ink = COLOURS.ink, align = 'center', room = Infinity } = type;
  const size = type.size * Math.min(1, room / measure(context, words, type));
  const baseline = at.y + 0.35 * size;
  context.font = fontOf(size, face);
  context.textAlign = align;
  context.textBaseline = 'alphabetic';
  if (type.hasEdge) {
    context.lineJoin = 'round';
    context.strokeStyle = shade(0.7);
    context.lineWidth = size / 5;
    context.strokeText(words, at.x, baseline + 0.4);
  }
  context.fillStyle = ink;
  context.fillText(words, at.x, baseline);
}

/** A turned rim round the origin, with its shadow. */
export function paintRim(context: Context, radius: number, width: number, metal: Metal): void {
  const below = { x: 1.5, y: 3 };
  const shadow = outward(context, below, [radius - 3, radius + 5], [shade(0.7), shade(0)]);
  fillDisc(context, below, radius + 5, shadow);
  fillDisc(context, ORIGIN, radius, sheen(context, ORIGIN, radius, metal));
  fillDisc(context, ORIGIN, radius - 0.6 * width, sheen(context, ORIGIN, -1.4 * radius, metal));
  drawCircle(context, ORIGIN, radius, { ink: shade(0.6), width: 0.8 });
}

export function paintIvory(context: Context, radius: number): void {
  const lit = { x: -0.2 * radius, y: -0.25 * radius };
  const aged = outward(context, lit, [0, 1.3 * radius], ['#fff5da', COLOURS.ivory, '#c8ad78']);
  fillDisc(context, ORIGIN, radius, aged);
  drawCircle(context, ORIGIN, radius, { ink: shade(0.65), width: 1.2 });
}

/** A small brass frame round a dark or an ivory field. */
export function paintPlate(context: Context, box: Box, field: string): void {
  const frame = grown(box, 2.5);
  fillBox(context, { ...frame, x: frame.x + 1, y: frame.y + 2 }, shade(0.5), 5);
  fillBox(context, frame, downward(context, frame, METALS.brass.slice(0, 3)), 5);
  fillBox(context, box, field, 3);
}

export function paintTick(
  context: Context,
  degrees: number,
  [inner, outer]: readonly [number, number],
  width = 1,
): void {
  const ends = [pointAt(ORIGIN, degrees, inner), pointAt(ORIGIN, degrees, outer)];
  drawLine(context, ends, { ink: COLOURS.ink, width });
}

export function paintNeedle(context: Context, degrees: number, length: number, fill: string): void {
  const outline = `M0 ${-length}L2.2 ${-0.2 * length}L3 ${0.22 * length}H-3L-2.2 ${-0.2 * length}Z`;
  placed(context, { x: 1, y: 2 }, degrees, () =>
    drawShape(context, outline, { fill: shade(0.25) }),
  );
  placed(context, ORIGIN, degrees, () => drawShape(context, outline, { fill }));
}
