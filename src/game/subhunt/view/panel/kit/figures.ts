import type { Point } from '../../../../core/geometry';
import { radians, type Context, type Paint, type Pen } from '../../paint/shapes';

export interface Placement extends Point {
  degrees?: number;
  scale?: number;
}

interface FigureOptions extends Partial<Placement> {
  fill?: Paint;
  pen?: Pen;
}

const parsed = new Map<string, Path2D>();

/** Runs `paint` with the origin moved, turned and scaled. */
export function placed(context: Context, placement: Partial<Placement>, paint: () => void): void {
  const { x = 0, y = 0, degrees = 0, scale = 1 } = placement;
  context.save();
  context.translate(x, y);
  context.rotate(radians(degrees));
  context.scale(scale, scale);
  paint();
  context.restore();
}

/** Takes SVG path data. Where there are both, the fill covers the inner half of the line. */
export function paintFigure(context: Context, outline: string, options: FigureOptions): void {
  const path = parsed.get(outline) ?? new Path2D(outline);
  parsed.set(outline, path);
  placed(context, options, () => {
    if (options.pen) {
      context.lineCap = 'round';
      context.lineJoin = 'round';
      context.strokeStyle = options.pen.colour;
      context.lineWidth = options.pen.width;
      context.stroke(path);
    }
    if (options.fill) {
      context.fillStyle = options.fill;
      context.fill(path);
    }
  });
}

/** A submarine from above, bow up, 20 units long. */
export const BOAT_FROM_ABOVE =
  'M0-10C1.4-10 1.7-8 1.7-6L3.4-5.4V-4.4H1.7V3L.7 7.8 2.6 8.6V9.4H.4L0 10.4-.4 9.4H-2.6V8.6L-.7 7.8-1.7 3V-4.4H-3.4V-5.4L-1.7-6C-1.7-8-1.4-10 0-10Z';

/** A submarine from the side, bow to the right, 40 units long. */
export const BOAT_FROM_THE_SIDE =
  'M20 0C20-2 17.5-2.6 15-2.6H9.4L9-6.6H7.6V-9H7V-6.6H4.6L3.8-2.6H-7L-15.5-1.2-17-4.2H-18.6V-.7L-20 0-18.6.7V4.2H-17L-15.5 1.2-7 2.6H15C17.5 2.6 20 2 20 0Z';

/** Its tip is at the origin, and it points up. */
export const POINTER = 'M0 0L5 8H-5Z';
