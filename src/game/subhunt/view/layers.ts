import type { Box } from '../../core/geometry';
import { contextOf } from './paint/canvas';

export type Painting = (context: CanvasRenderingContext2D, width: number, height: number) => void;

/** A canvas on top of those already on the stage. */
export function addLayer(stage: HTMLElement): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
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

/** A see-through canvas at the screen's full resolution, wiped for each frame. */
export class SharpLayer {
  readonly canvas: HTMLCanvasElement;
  readonly #context: CanvasRenderingContext2D;

  constructor(stage: HTMLElement) {
    this.canvas = addLayer(stage);
    this.#context = contextOf(this.canvas);
  }

  place(box: Box, pixelRatio: number): void {
    placeLayer(this.canvas, box);
    this.canvas.width = Math.max(1, Math.round(box.width * pixelRatio));
    this.canvas.height = Math.max(1, Math.round(box.height * pixelRatio));
  }

  paint(draw: Painting): void {
    const { width, height } = this.canvas;
    this.#context.clearRect(0, 0, width, height);
    draw(this.#context, width, height);
  }
}
