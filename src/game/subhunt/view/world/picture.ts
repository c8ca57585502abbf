import type { Box } from '../../../core/geometry';
import { addLayer, placeLayer } from '../layers';
import { contextOf } from '../paint/canvas';
import { CELL } from './raster';

/** The pixels that the world may have, from a fast machine to a slow one. */
const BUDGETS = [1_300_000, 950_000, 700_000, 500_000, 350_000];
const FIRST_BUDGET = 2;

/** Drawing the world should take between these shares of a 60 Hz frame, in milliseconds. */
const COMFORT = { least: 4.5, most: 9 };
const FRAMES_PER_VERDICT = 45;

/** The world's canvas. The browser stretches it over its box, and it has as many pixels as there is time for. */
export class Picture {
  readonly canvas: HTMLCanvasElement;
  readonly context: CanvasRenderingContext2D;
  #wanted = { width: 1, height: 1 };
  #budget = FIRST_BUDGET;
  /** Once a budget has proved too much, it is not tried again: switching to and fro would show. */
  #bestAllowed = 0;
  #costs: number[] = [];

  constructor(stage: HTMLElement) {
    this.canvas = addLayer(stage);
    this.context = contextOf(this.canvas, { alpha: false });
  }

  place(box: Box, pixelRatio: number): void {
    placeLayer(this.canvas, box);
    this.#wanted = { width: box.width * pixelRatio, height: box.height * pixelRatio };
  }

  /** Runs `draw` on a canvas of the right size, and learns from how long it takes. */
  paint(draw: (context: CanvasRenderingContext2D, width: number, height: number) => void): void {
    const { canvas } = this;
    const scale = Math.min(
      1,
      Math.sqrt(BUDGETS[this.#budget] / (this.#wanted.width * this.#wanted.height)),
    );
    const width = Math.max(1, Math.round((this.#wanted.width * scale) / CELL)) * CELL;
    const height = Math.max(2, Math.round(this.#wanted.height * scale));
    if (canvas.width !== width || canvas.height !== height) {
      canvas.width = width;
      canvas.height = height;
    }
    const startedAt = performance.now();
    draw(this.context, width, height);
    this.#learn(performance.now() - startedAt);
  }

  #learn(milliseconds: number): void {
    // A frame under water costs next to nothing and says nothing about the sea.
    if (milliseconds < 1 || this.#costs.push(milliseconds) < FRAMES_PER_VERDICT) {
      return;
    }
    const typical = this.#costs.sort((one, other) => one - other)[FRAMES_PER_VERDICT >> 1];
    this.#costs = [];
    if (typical > COMFORT.most && this.#budget < BUDGETS.length - 1) {
      this.#bestAllowed = ++this.#budget;
    } else if (typical < COMFORT.least && this.#budget > this.#bestAllowed) {
      this.#budget--;
    }
  }
}
