import type { Box, Point } from '../../../core/geometry';

export type Context = CanvasRenderingContext2D;
export type Paint = string | CanvasGradient | CanvasPattern;

/** Colours by their place along a gradient, from 0 to 1. */
export type Stops = Readonly<Record<number, string>>;

export interface Circle extends Point {
  radius: number;
}

export interface Pen {
  colour: Paint;
  width: number;
}

export function radians(degrees: number): number {
  return (degrees * Math.PI) / 180;
}

/** Degrees run clockwise from straight up, here and on every dial. */
export function polar(centre: Point, degrees: number, distance: number): Point {
  const angle = radians(degrees);
  return { x: centre.x + Math.sin(angle) * distance, y: centre.y - Math.cos(angle) * distance };
}

export function inset({ x, y, width, height }: Box, margin: number): Box {
  return { x: x + margin, y: y + margin, width: width - 2 * margin, height: height - 2 * margin };
}

export function moved<Shape extends Point>(shape: Shape, by: Partial<Point>): Shape {
  return { ...shape, x: shape.x + (by.x ?? 0), y: shape.y + (by.y ?? 0) };
}

export function scaled({ x, y, width, height }: Box, scale: number): Box {
  return { x: x * scale, y: y * scale, width: width * scale, height: height * scale };
}

export function grown(circle: Circle, by: number): Circle {
  return { ...circle, radius: circle.radius + by };
}

export function centreOf({ x, y, width, height }: Box): Point {
  return { x: x + width / 2, y: y + height / 2 };
}

export function boxAround({ x, y, radius }: Circle): Box {
  return { x: x - radius, y: y - radius, width: 2 * radius, height: 2 * radius };
}

export function contains(box: Box, { x, y }: Point): boolean {
  return x >= box.x && y >= box.y && x < box.x + box.width && y < box.y + box.height;
}

export function splitAcross(box: Box, count: number, gap = 4): Box[] {
  const width = (box.width - gap * (count - 1)) / count;
  return Array.from({ length: count }, (_, index) => ({
    ...box,
    x: box.x + index * (width + gap),
    width,
  }));
}

export function withStops(gradient: CanvasGradient, stops: Stops): CanvasGradient {
  for (const [offset, colour] of Object.entries(stops)) {
    gradient.addColorStop(Number(offset), colour);
  }
  return gradient;
}

export function downwards(context: Context, box: Box, stops: Stops): CanvasGradient {
  return withStops(context.createLinearGradient(0, box.y, 0, box.y + box.height), stops);
}

export function outwards(context: Context, { x, y, radius }: Circle, stops: Stops): CanvasGradient {
  return withStops(context.createRadialGradient(x, y, 0, x, y, radius), stops);
}

export function traceBox(context: Context, { x, y, width, height }: Box, corner = 0): void {
  context.beginPath();
  context.roundRect(x, y, width, height, corner);
}

export function fillBox(context: Context, box: Box, paint: Paint, corner = 0): void {
  context.fillStyle = paint;
  traceBox(context, box, corner);
  context.fill();
}

export function stroke(context: Context, pen: Pen): void {
  context.strokeStyle = pen.colour;
  context.lineWidth = pen.width;
  context.stroke();
}

export function strokeBox(context: Context, box: Box, pen: Pen, corner = 0): void {
  traceBox(context, box, corner);
  stroke(context, pen);
}

export function traceCircle(context: Context, { x, y, radius }: Circle): void {
  context.beginPath();
  context.arc(x, y, radius, 0, 2 * Math.PI);
}

export function fillCircle(context: Context, circle: Circle, paint: Paint): void {
  context.fillStyle = paint;
  traceCircle(context, circle);
  context.fill();
}

export function strokeCircle(context: Context, circle: Circle, pen: Pen): void {
  traceCircle(context, circle);
  stroke(context, pen);
}

export interface Arc extends Circle {
  from: number;
  to: number;
}

export function strokeArc(context: Context, { x, y, radius, from, to }: Arc, pen: Pen): void {
  context.beginPath();
  context.arc(x, y, radius, radians(from - 90), radians(to - 90));
  stroke(context, pen);
}

export function fillSector(context: Context, { x, y, radius, from, to }: Arc, paint: Paint): void {
  context.beginPath();
  context.moveTo(x, y);
  context.arc(x, y, radius, radians(from - 90), radians(to - 90));
  context.fillStyle = paint;
  context.fill();
}

function traceLine(context: Context, points: readonly Point[]): void {
  context.beginPath();
  for (const { x, y } of points) {
    context.lineTo(x, y);
  }
}

export function strokeLine(context: Context, points: readonly Point[], pen: Pen): void {
  traceLine(context, points);
  stroke(context, pen);
}

export function strokeDashed(
  context: Context,
  points: readonly Point[],
  pen: Pen & { dash: number[] },
): void {
  context.setLineDash(pen.dash);
  strokeLine(context, points, pen);
  context.setLineDash([]);
}

export function fillPolygon(context: Context, points: readonly Point[], paint: Paint): void {
  traceLine(context, points);
  context.fillStyle = paint;
  context.fill();
}
