import { vi } from 'vitest';

export interface BlankCanvas {
  canvas: HTMLCanvasElement;
  /** The name and the arguments of everything called on its context. */
  calls: { name: string; values: unknown[] }[];
}

/** A canvas that draws nothing and notes what it was asked. */
export function blankCanvas(): BlankCanvas {
  const calls: BlankCanvas['calls'] = [];
  const gradient = () => ({ addColorStop: () => undefined });
  const answers: Record<string, (() => unknown) | undefined> = {
    createLinearGradient: gradient,
    createRadialGradient: gradient,
    createConicGradient: gradient,
    createImageData: () => ({ width: 4, height: 4, data: new Uint8ClampedArray(64) }),
    getTransform: () => ({ a: 1, e: 0, f: 0 }),
    measureText: () => ({ width: 20 }),
  };
  const method =
    (name: string) =>
    (...values: unknown[]) => {
      calls.push({ name, values });
      return answers[name]?.();
    };
  const context = new Proxy({}, { get: (_, name) => method(String(name)) });
  const canvas = { width: 0, height: 0, getContext: () => context };
  return { canvas: canvas as unknown as HTMLCanvasElement, calls };
}

export function stubCanvases(): void {
  vi.stubGlobal('document', { createElement: () => blankCanvas().canvas });
  vi.stubGlobal('Path2D', Object);
}
