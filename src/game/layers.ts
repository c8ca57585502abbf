// The canvases that a scene stacks on the stage.
import { contextOf } from './canvas';
import type { Box } from './core/geometry';

export type Painting = (context: CanvasRenderingContext2D, width: number, height: number) => void;

/** Puts a canvas on top of those already on the stage. */
export function addLayer(
  stage: HTMLElement,
  canvas = document.createElement('canvas'),
): HTMLCanvasElement {
  canvas.style.position = 'absolute';
  stage.append(canvas);
  return canvas;
}

export function placeLayer({ style }: HTMLCanvasElement, box: Box): void {
  style.left = `${box.x}px`;
  style.top = `${box.y}px`;
  style.width = `${box.width}px`;
  style.height = `${box.height}px`;
}

/** A see-through canvas at the screen's full resolution. */
export class SharpLayer {
  readonly canvas: HTMLCanvasElement;
  readonly context: CanvasRenderingContext2D;

  constructor(stage: HTMLElement) {
    this.canvas = addLayer(stage);
    this.context = contextOf(this.canvas);
  }

  /** Wipes it too. */
  place(box: Box, pixelRatio: number): void {
    placeLayer(this.canvas, box);
    this.canvas.width = Math.max(1, Math.round(box.width * pixelRatio));
    this.canvas.height = Math.max(1, Math.round(box.height * pixelRatio));
  }

  wipe(): void {
    this.context.clearRect(0, 0, this.canvas.width, this.canvas.height);
  }

  paint(draw: Painting): void {
    this.wipe();
    draw(this.context, this.canvas.width, this.canvas.height);
  }
}
