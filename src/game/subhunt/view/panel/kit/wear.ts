import { contextOf, createCanvas } from '../../../../canvas';
import type { Box } from '../../../../core/geometry';
import { between, createRandom, type Random } from '../../../../core/random';
import { faded, shade, shine } from '../../paint/palette';
import { fillBox, polar, strokeLine, type Context } from '../../paint/shapes';

const GRAIN_PIXELS = 96;
const SQUARE_UNITS_PER_SCRATCH = 3800;
const UNITS_PER_CHIP = 34;

/** Random specks of black and white, at most `opacity` strong. */
export function createNoise(size: number, opacity: number): HTMLCanvasElement {
  const random = createRandom(size);
  const canvas = createCanvas(size, size);
  const context = contextOf(canvas);
  const image = context.createImageData(size, size);
  for (let index = 0; index < image.data.length; index += 4) {
    const value = between(random, -1, 1);
    image.data.fill(value > 0 ? 255 : 0, index, index + 3);
    // On dark paint white shows far more than black.
    image.data[index + 3] = (value > 0 ? 0.4 * value : -value) * opacity * 255;
  }
  context.putImageData(image, 0, 0);
  return canvas;
}

/** The mottle and the grain of sprayed paint. */
export function paintGrain(context: Context, box: Box): void {
  const side = Math.max(box.width, box.height);
  context.drawImage(createNoise(22, 0.09), box.x, box.y, side, side);
  context.drawImage(createNoise(110, 0.04), box.x, box.y, side, side);
  const grain = context.createPattern(createNoise(GRAIN_PIXELS, 0.11), 'repeat');
  if (grain) {
    grain.setTransform(context.getTransform().inverse());
    fillBox(context, box, grain);
  }
}

export function paintScratches(context: Context, box: Box, random: Random): void {
  for (let count = (box.width * box.height) / SQUARE_UNITS_PER_SCRATCH; count > 0; count--) {
    const x = box.x + between(random, 0.05, 0.95) * box.width;
    const y = box.y + between(random, 0.05, 0.95) * box.height;
    const end = polar({ x, y }, between(random, 40, 130), between(random, 4, 28));
    strokeLine(context, [{ x, y }, end], {
      colour: shine(between(random, 0.03, 0.11)),
      width: 0.6,
    });
  }
}

/** Bare metal, where hands and sleeves have worn the paint off an edge. */
export function paintChips(context: Context, box: Box, random: Random): void {
  for (let count = (2 * (box.width + box.height)) / UNITS_PER_CHIP; count > 0; count--) {
    const length = between(random, 2, 13);
    const depth = between(random, 0.6, 1.9);
    const isAcross = between(random, 0, box.width + box.height) < box.width;
    const size = isAcross ? { width: length, height: depth } : { width: depth, height: length };
    const along = between(random, 0.03, 0.97);
    const side = Math.round(between(random, 0, 1));
    const x = box.x + (isAcross ? along : side) * (box.width - size.width);
    const y = box.y + (isAcross ? side : along) * (box.height - size.height);
    fillBox(context, { x, y: y + 0.6, ...size }, shade(0.3), 1);
    fillBox(context, { x, y, ...size }, faded('#b9c0b8', between(random, 0.1, 0.42)), 1);
  }
}
