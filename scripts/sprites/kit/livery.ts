import { createContext } from './canvas';
import type { Pair } from './model';

const LONGER_SIDE_PIXELS = 3072;

/** A side view painted in metres, projected onto every surface whose paint has `hasLivery`. */
export class Livery {
  readonly length: number;
  readonly height: number;
  readonly canvas: HTMLCanvasElement;
  readonly #context: CanvasRenderingContext2D;

  constructor({ length, height, colour }: { length: number; height: number; colour: string }) {
    this.length = length;
    this.height = height;
    const scale = LONGER_SIDE_PIXELS / Math.max(length, height);
    this.#context = createContext(Math.round(length * scale), Math.round(height * scale));
    this.canvas = this.#context.canvas;
    this.#context.setTransform(scale, 0, 0, -scale, this.canvas.width / 2, this.canvas.height);
    this.band({ from: -1, to: height + 1, colour });
  }

  patch({ outline, colour }: { outline: Pair[]; colour: string }): void {
    this.#context.fillStyle = colour;
    this.#context.beginPath();
    for (const [x, y] of outline) {
      this.#context.lineTo(x, y);
    }
    this.#context.fill();
  }

  /** `at` is the lower aft corner. */
  panel({ at, size, colour }: { at: Pair; size: Pair; colour: string }): void {
    this.#context.fillStyle = colour;
    this.#context.fillRect(...at, ...size);
  }

  band({ from, to, colour }: { from: number; to: number; colour: string }): void {
    this.panel({ at: [-this.length, from], size: [this.length * 2, to - from], colour });
  }

  dot({ at, radius, colour }: { at: Pair; radius: number; colour: string }): void {
    this.#context.fillStyle = colour;
    this.#context.beginPath();
    this.#context.arc(...at, radius, 0, 2 * Math.PI);
    this.#context.fill();
  }

  /** Runs down from `at` and fades; a negative drop runs up. `colour` is #rrggbbaa. */
  stain(options: { at: Pair; width: number; drop: number; colour: string }): void {
    const { at, width, drop, colour } = options;
    const [x, y] = at;
    const fade = this.#context.createLinearGradient(x, y, x, y - drop);
    fade.addColorStop(0, colour);
    fade.addColorStop(1, `${colour.slice(0, 7)}00`);
    this.#context.fillStyle = fade;
    this.#context.fillRect(x - width / 2, y, width, -drop);
  }
}
