import { contextOf, createCanvas } from '../../../src/game/canvas';

export function createContext(width: number, height: number): CanvasRenderingContext2D {
  // The hint keeps the canvas off the emulated graphics card, where it would be slow.
  return contextOf(createCanvas(width, height), { willReadFrequently: true });
}
