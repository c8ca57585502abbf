import type { Box } from '../../display';
import type { Context } from './shapes';

export function createCanvas(width: number, height: number): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  return canvas;
}

export function contextOf(
  canvas: HTMLCanvasElement,
  settings?: CanvasRenderingContext2DSettings,
): Context {
  const context = canvas.getContext('2d', settings);
  if (!context) {
    throw new Error('The browser gave no 2D canvas.');
  }
  return context;
}

/** Wraps a costly painter: it runs once, when first needed, and is then copied pixel for pixel. */
export function sprite(box: Box, paint: (context: Context) => void): (context: Context) => void {
  let picture: HTMLCanvasElement | undefined;
  return (context) => {
    const { a: scale, e: originX, f: originY } = context.getTransform();
    const left = Math.round(box.x * scale);
    const top = Math.round(box.y * scale);
    if (!picture) {
      picture = createCanvas(box.width * scale + 1, box.height * scale + 1);
      const own = contextOf(picture);
      own.setTransform(scale, 0, 0, scale, -left, -top);
      paint(own);
    }
    context.save();
    context.resetTransform();
    context.drawImage(picture, Math.round(originX + left), Math.round(originY + top));
    context.restore();
  };
}
