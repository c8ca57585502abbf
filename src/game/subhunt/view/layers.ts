import type { Box } from '../../core/geometry';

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
