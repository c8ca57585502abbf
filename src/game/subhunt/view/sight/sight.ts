import type { Box } from '../../../core/geometry';
import { addLayer, placeLayer } from '../layers';
import { contextOf, createCanvas } from '../paint/canvas';
import { COLOURS, faded } from '../paint/palette';
import type { Context } from '../paint/shapes';
import { write } from '../paint/text';
import { createCamera, type Viewpoint } from '../world/camera';
import { HALO, type SightFrame } from './frame';
import { type Lens, paintLens } from './lens';
import { drawCrosshairs, drawTargets } from './marks';
import { drawStrip } from './strip';
import { drawTape } from './tape';

/** The glass is laid out as if it were this high, and never smaller than its design size by much. */
const DESIGN_HEIGHT = { panel: 600, periscope: 820, camera: 820 };
const LEAST_SCALE = 0.72;

export type SightReport = Omit<SightFrame, 'context' | 'camera'> & {
  viewpoint: Viewpoint;
  /** The red light of a hit, from 0 to 1. */
  alarm: number;
};

/** The glass in front of the world, with its marks and words, at the screen's full resolution. */
export class Sight {
  readonly canvas: HTMLCanvasElement;
  readonly #context: Context;
  readonly #lensPicture = createCanvas(1, 1);
  #lensKey = '';
  #box: Box = { x: 0, y: 0, width: 1, height: 1 };

  constructor(stage: HTMLElement) {
    this.canvas = addLayer(stage);
    this.#context = contextOf(this.canvas);
  }

  place(box: Box, pixelRatio: number): void {
    placeLayer(this.canvas, box);
    this.#box = box;
    this.#lensKey = '';
    for (const canvas of [this.canvas, this.#lensPicture]) {
      canvas.width = Math.max(1, Math.round(box.width * pixelRatio));
      canvas.height = Math.max(1, Math.round(box.height * pixelRatio));
    }
  }

  draw(report: SightReport): void {
    const context = this.#context;
    const { view, readings, viewpoint, display, alarm, t } = report;
    const cssScale = Math.max(
      LEAST_SCALE,
      Math.min(this.#box.height, this.#box.width * 0.7) / DESIGN_HEIGHT[view],
    );
    const camera = createCamera(viewpoint, this.#box.width / cssScale, this.#box.height / cssScale);
    const scale = this.canvas.width / camera.width;
    const { glass } = readings.periscope;
    this.#layLens({ view, glass, width: camera.width, height: camera.height }, scale);

    context.setTransform(scale, 0, 0, scale, 0, 0);
    if (alarm > 0.01) {
      context.fillStyle = faded(COLOURS.red, alarm * 0.45);
      context.fillRect(0, 0, camera.width, camera.height);
    }
    const frame = { ...report, context, camera };
    if (view !== 'camera' && glass === 'dead') {
      write(context, t('periscopeOut'), {
        x: camera.width / 2,
        y: camera.horizon,
        size: 30,
        room: camera.width * 0.8,
        colour: COLOURS.red,
        halo: HALO,
      });
    } else if (display.hasCrosshairs) {
      drawCrosshairs(frame);
    }
    drawTape(frame);
    if (view !== 'camera') {
      drawTargets(frame);
    }
    if (view !== 'panel') {
      drawStrip(frame);
    }
  }

  #layLens(lens: Lens, scale: number): void {
    const key = `${lens.view} ${lens.glass}`;
    if (key !== this.#lensKey) {
      this.#lensKey = key;
      const artwork = contextOf(this.#lensPicture);
      artwork.reset();
      artwork.scale(scale, scale);
      paintLens(artwork, lens);
    }
    const context = this.#context;
    context.resetTransform();
    context.globalCompositeOperation = 'copy';
    context.drawImage(this.#lensPicture, 0, 0);
    context.globalCompositeOperation = 'source-over';
  }
}
