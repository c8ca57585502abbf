import { contextOf } from '../../../../canvas';
import type { Box } from '../../../../core/geometry';
import { addLayer, type Painting, placeLayer } from '../../../../layers';
import { PixelBudget } from './pixelBudget';
import { WIDTH_UNIT } from './raster';

/** What one machine can afford is worth remembering from scene to scene. */
const budget = new PixelBudget();

/** The backdrop's canvas. The browser stretches it over its box, and it has as many pixels as there is time for. */
export class Picture {
  readonly canvas: HTMLCanvasElement;
  readonly #context: CanvasRenderingContext2D;
  #wanted = { width: 1, height: 1 };

  constructor(stage: HTMLElement) {
    this.canvas = addLayer(stage);
    // It is opaque, but with no GPU Chromium stretches a canvas marked so a third more slowly.
    this.#context = contextOf(this.canvas);
  }

  place(box: Box, pixelRatio: number): void {
    placeLayer(this.canvas, box);
    this.#wanted = { width: box.width * pixelRatio, height: box.height * pixelRatio };
    budget.startOver(this.#wanted.width * this.#wanted.height);
  }

  paint(draw: Painting): void {
    const { canvas } = this;
    const scale = Math.min(
      1,
      Math.sqrt(budget.pixels / (this.#wanted.width * this.#wanted.height)),
    );
    const width = Math.max(1, Math.round((this.#wanted.width * scale) / WIDTH_UNIT)) * WIDTH_UNIT;
    const height = Math.max(2, Math.round(this.#wanted.height * scale));
    if (canvas.width !== width || canvas.height !== height) {
      canvas.width = width;
      canvas.height = height;
    }
    const startedAt = performance.now();
    draw(this.#context, width, height);
    budget.learn(startedAt, performance.now() - startedAt);
  }
}
