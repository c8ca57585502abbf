import { createCanvas } from '../kit/canvas';
import {
  type BakedSheet,
  type Frame,
  FRAME_GAP_PIXELS,
  FRAME_GRID_PIXELS,
  LARGEST_SHEET_PIXELS,
} from '../manifest';
import type { Picture } from './picture';

const WEBP_QUALITIES = [0.86, 0.8, 0.74, 0.66, 0.58, 0.5, 0.44, 0.38, 0.32, 0.26, 0.2];

interface Layout {
  frames: Frame[];
  width: number;
  height: number;
}

function roundUpToGrid(pixels: number): number {
  return Math.ceil(pixels / FRAME_GRID_PIXELS) * FRAME_GRID_PIXELS;
}

/** Widest first, each on the first shelf with room. A model is equally tall from every side. */
function shelve(pictures: Picture[], widthLimit: number): Layout {
  const tallest = Math.max(...pictures.map(({ trim }) => trim.height));
  const shelfHeight = roundUpToGrid(tallest + FRAME_GAP_PIXELS);
  const shelfEnds: number[] = [];
  const frames: Frame[] = [];
  for (const picture of pictures.toSorted((one, other) => other.trim.width - one.trim.width)) {
    const { trim, anchorX, anchorY } = picture;
    const slotWidth = roundUpToGrid(trim.width + FRAME_GAP_PIXELS);
    let shelf = shelfEnds.findIndex((end) => end + slotWidth <= widthLimit);
    if (shelf < 0) {
      shelf = shelfEnds.length;
      shelfEnds.push(0);
    }
    const x = shelfEnds[shelf] + FRAME_GRID_PIXELS;
    const y = shelf * shelfHeight + FRAME_GRID_PIXELS;
    const anchor = [anchorX - trim.left, anchorY - trim.top] as const;
    frames[pictures.indexOf(picture)] = [x, y, trim.width, trim.height, ...anchor];
    shelfEnds[shelf] += slotWidth;
  }
  return { frames, width: Math.max(...shelfEnds), height: shelfEnds.length * shelfHeight };
}

/** The best WebP that fits the budget, or else the smallest tried. */
function encode(canvas: HTMLCanvasElement, kilobytes: number): string {
  let base64 = '';
  for (const quality of WEBP_QUALITIES) {
    [, base64] = canvas.toDataURL('image/webp', quality).split(',');
    if (atob(base64).length <= kilobytes * 1000) {
      break;
    }
  }
  return base64;
}

export function packSheet(
  pictures: Picture[],
  { file, pixelsPerMetre, kilobytes }: { file: string; pixelsPerMetre: number; kilobytes: number },
): BakedSheet {
  const widest = Math.max(...pictures.map(({ trim }) => trim.width));
  const { frames, width, height } = shelve(pictures, Math.min(widest * 5, LARGEST_SHEET_PIXELS));
  if (Math.max(width, height) > LARGEST_SHEET_PIXELS) {
    throw new Error(`${file} needs ${width}x${height} pixels: lower its sharpPixels.`);
  }
  const context = createCanvas(width, height);
  pictures.forEach(({ image, trim }, index) => {
    const [x, y] = frames[index];
    const { left, top } = trim;
    context.putImageData(image, x - left, y - top, left, top, trim.width, trim.height);
  });
  return { sheet: { file, pixelsPerMetre, frames }, webpBase64: encode(context.canvas, kilobytes) };
}
