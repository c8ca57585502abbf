export function createCanvas(width: number, height: number): HTMLCanvasElement {
  const canvas = document.createElement('canvas');
  canvas.width = Math.max(1, Math.round(width));
  canvas.height = Math.max(1, Math.round(height));
  return canvas;
}

export function contextOf(
  canvas: HTMLCanvasElement,
  settings?: CanvasRenderingContext2DSettings,
): CanvasRenderingContext2D {
  const context = canvas.getContext('2d', settings);
  if (!context) {
    throw new Error('The browser gave no 2D canvas.');
  }
  return context;
}

/** Of a new canvas. */
export function createContext(width: number, height: number): CanvasRenderingContext2D {
  return contextOf(createCanvas(width, height));
}
