// The few strokes that everything on a sheet is made of. All measures are pixels.
import type { Point } from '../../core/geometry';
import { INKS, thinned } from './inks';

export type Context = CanvasRenderingContext2D;

export const RADIANS_PER_DEGREE = Math.PI / 180;

export type Face = 'roman' | 'italic' | 'bold';

const FACES: Record<Face, string> = { roman: '400', italic: 'italic 400', bold: '700' };

export function fontOf(size: number, face: Face = 'roman'): string {
  return `${FACES[face]} ${size}px 'Old Standard TT', Georgia, serif`;
}

export function traceLine(context: Context, points: readonly Point[]): void {
  points.forEach(({ x, y }, index) => (index === 0 ? context.moveTo(x, y) : context.lineTo(x, y)));
}

export function traceCircle(context: Context, { x, y }: Point, radius: number): void {
  context.moveTo(x + radius, y);
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

export interface Finish {
  fill?: string | CanvasPattern;
  ink?: string;
  width?: number;
  dash?: readonly number[];
}

/** Fills and strokes what `trace` traces. */
export function draw(context: Context, finish: Finish, trace: () => void): void {
  context.beginPath();
  trace();
  if (finish.fill) {
    context.fillStyle = finish.fill;
    context.fill();
  }
  if (finish.ink) {
    context.strokeStyle = finish.ink;
    context.lineWidth = finish.width ?? 1;
    context.setLineDash(finish.dash ?? []);
    context.stroke();
    context.setLineDash([]);
  }
}

export function drawLine(context: Context, points: readonly Point[], finish: Finish): void {
  draw(context, finish, () => traceLine(context, points));
}

export function drawCircle(context: Context, centre: Point, radius: number, finish: Finish): void {
  draw(context, finish, () => traceCircle(context, centre, radius));
}

/** `outline` is SVG path data. */
export function drawShape(
  context: Context,
  outline: string,
  { fill, ink, width = 1 }: Finish,
): void {
  const path = new Path2D(outline);
  if (fill) {
    context.fillStyle = fill;
    context.fill(path);
  }
  if (ink) {
    context.strokeStyle = ink;
    context.lineWidth = width;
    context.stroke(path);
  }
}

/** Paints with the origin at `at`, turned clockwise by `degrees`. */
export function placed(context: Context, at: Point, degrees: number, paint: () => void): void {
  context.save();
  context.translate(at.x, at.y);
  context.rotate(degrees * RADIANS_PER_DEGREE);
  context.lineJoin = 'round';
  paint();
  context.restore();
}

export interface Lettering {
  size: number;
  face?: Face;
  ink?: string;
  align?: CanvasTextAlign;
  spacing?: number;
  slant?: number;
  /** Clears the paper round the letters, as an engraver would. */
  hasHalo?: boolean;
}

function setType(context: Context, { size, face, align = 'center', spacing = 0 }: Lettering): void {
  context.font = fontOf(size, face);
  context.textAlign = align;
  context.textBaseline = 'middle';
  context.letterSpacing = `${spacing}px`;
}

export function widthOf(context: Context, text: string, lettering: Lettering): number {
  context.save();
  setType(context, lettering);
  const { width } = context.measureText(text);
  context.restore();
  return width;
}

export function letter(context: Context, text: string, at: Point, lettering: Lettering): void {
  placed(context, at, lettering.slant ?? 0, () => {
    setType(context, lettering);
    if (lettering.hasHalo) {
      context.strokeStyle = thinned(INKS.paper, 0.85);
      context.lineWidth = 4.5;
      context.strokeText(text, 0, 0);
    }
    context.fillStyle = lettering.ink ?? INKS.black;
    context.fillText(text, 0, 0);
  });
}
