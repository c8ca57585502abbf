export function createContext(width: number, height: number): CanvasRenderingContext2D {
  const canvas = document.createElement('canvas');
  canvas.width = width;
  canvas.height = height;
  // The hint keeps the canvas off the emulated graphics card, where it would be slow.
  const context = canvas.getContext('2d', { willReadFrequently: true });
  if (!context) {
    throw new Error(`The browser refused a canvas of ${width}x${height} pixels.`);
  }
  return context;
}
