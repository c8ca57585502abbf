import { createContext } from '../kit/canvas';
import {
  type BakedSheet,
  type Frame,
  FRAME_GAP_PIXELS,
  FRAME_GRID_PIXELS,
  LARGEST_SHEET_PIXELS,
  type Sheet,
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

/** Tallest first, each on the first shelf with room. */
function shelve(pictures: Picture[], widthLimit: number): Layout {
  const shelves: { top: number; end: number }[] = [];
  const frames: Frame[] = [];
  let height = 0;
  const inOrder = pictures.toSorted(
    (one, other) =>
      roundUpToGrid(other.trim.height) - roundUpToGrid(one.trim.height) ||
      other.trim.width - one.trim.width,
  );
  for (const picture of inOrder) {
    const { trim, anchorX, anchorY } = picture;
    const slotWidth = roundUpToGrid(trim.width + FRAME_GAP_PIXELS);
    let shelf = shelves.find(({ end }) => end + slotWidth <= widthLimit);
    if (!shelf) {
      shelf = { top: height, end: 0 };
      shelves.push(shelf);
      height += roundUpToGrid(trim.height + FRAME_GAP_PIXELS);
    }
    const x = shelf.end + FRAME_GRID_PIXELS;
    const y = shelf.top + FRAME_GRID_PIXELS;
    const anchor = [anchorX - trim.left, anchorY - trim.top] as const;
    frames[pictures.indexOf(picture)] = [x, y, trim.width, trim.height, ...anchor];
    shelf.end += slotWidth;
  }
  return { frames, width: Math.max(...shelves.map(({ end }) => end)), height };
}

/** The best WebP that fits the budget, or else the smallest. Each try takes seconds, so it bisects. */
function encode(canvas: HTMLCanvasElement, kilobytes: number): Omit<BakedSheet, 'sheet'> {
  let qualities = WEBP_QUALITIES;
  let best: Omit<BakedSheet, 'sheet'> | undefined;
  for (;;) {
    const middle = Math.floor((qualities.length - 1) / 2);
    const quality = qualities[middle];
    const [, webpBase64] = canvas.toDataURL('image/webp', quality).split(',');
    const fits = atob(webpBase64).length <= kilobytes * 1000;
    if (fits) {
      best = { webpBase64, quality };
    }
    qualities = fits ? qualities.slice(0, middle) : qualities.slice(middle + 1);
    if (qualities.length === 0) {
      return best ?? { webpBase64, quality };
    }
  }
}

export function packSheet(
  pictures: Picture[],
  { kilobytes, ...sheet }: Omit<Sheet, 'frames'> & { kilobytes: number },
): BakedSheet {
  const widest = Math.max(...pictures.map(({ trim }) => trim.width));
  const shelfWidth = widest * Math.max(5, Math.ceil(Math.sqrt(pictures.length)));
  const { frames, width, height } = shelve(pictures, Math.min(shelfWidth, LARGEST_SHEET_PIXELS));
  if (Math.max(width, height) > LARGEST_SHEET_PIXELS) {
    throw new Error(`${sheet.file} needs ${width}x${height} pixels: lower its sharpPixels.`);
  }
  const context = createContext(width, height);
  pictures.forEach(({ image, trim }, index) => {
    const [x, y] = frames[index];
    const { left, top } = trim;
    context.putImageData(image, x - left, y - top, left, top, trim.width, trim.height);
  });
  return { sheet: { ...sheet, frames }, ...encode(context.canvas, kilobytes) };
}
