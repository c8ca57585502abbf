import { portraitFrame } from '../../../src/game/subhunt/manual/portraits';
import {
  findFrame,
  type Frame,
  type Manifest,
  type SpriteName,
} from '../../../src/game/subhunt/view/world/sprites/sheets';
import { createContext } from '../kit/canvas';
import { CATALOGUE } from '../models/catalogue';
import type { Picture } from './picture';

export type Print = HTMLCanvasElement;

const WIDTH_PIXELS = 2000;
const GAP_PIXELS = 18;
const SEA_PIXELS = 22;
const JPEG_QUALITY = 0.84;
const SHRINK = { turning: 0.6, still: 0.42 };

export function printOf({ image, trim }: Picture): Print {
  const context = createContext(trim.width, trim.height);
  context.putImageData(image, -trim.left, -trim.top);
  return context.canvas;
}

function breadthOf(row: Print[]): number {
  return row.reduce((sum, { width }) => sum + width + GAP_PIXELS, GAP_PIXELS);
}

function skyOver(row: Print[]): number {
  return Math.max(...row.map(({ height }) => height)) + GAP_PIXELS;
}

function intoRows(prints: Print[]): Print[][] {
  const rows: Print[][] = [];
  for (const print of prints) {
    const last = rows.at(-1);
    if (last && breadthOf([...last, print]) <= WIDTH_PIXELS) {
      last.push(print);
    } else {
      rows.push([print]);
    }
  }
  return rows;
}

function drawRow(context: CanvasRenderingContext2D, row: Print[]): void {
  const waterline = skyOver(row);
  const bottom = waterline + SEA_PIXELS;
  const horizon = (waterline - 10) / bottom;
  const ground = context.createLinearGradient(0, 0, 0, bottom);
  ground.addColorStop(0, '#5f93c0');
  ground.addColorStop(horizon, '#d3dfe2');
  ground.addColorStop(horizon, '#4b7c92');
  ground.addColorStop(1, '#123a50');
  context.fillStyle = ground;
  context.fillRect(0, 0, WIDTH_PIXELS, bottom);
  const gap = GAP_PIXELS + (WIDTH_PIXELS - breadthOf(row)) / (row.length + 1);
  let left = gap;
  for (const print of row) {
    context.drawImage(print, Math.round(left), waterline - print.height);
    left += print.width + gap;
  }
  context.translate(0, bottom);
}

/** Stands the prints in rows on a sea under a sky. Returns the picture in base 64. */
export function mount(prints: Print[], type: string): string {
  const rows = intoRows(prints);
  const height = rows.reduce((sum, row) => sum + skyOver(row) + SEA_PIXELS, 0);
  const context = createContext(WIDTH_PIXELS, height);
  for (const row of rows) {
    drawRow(context, row);
  }
  return context.canvas.toDataURL(type, JPEG_QUALITY).split(',')[1];
}

function cut(image: ImageBitmap, [x, y, width, height]: Frame, shrink: number): Print {
  const context = createContext(Math.round(width * shrink), Math.round(height * shrink));
  const { canvas } = context;
  context.imageSmoothingQuality = 'high';
  context.drawImage(image, x, y, width, height, 0, 0, canvas.width, canvas.height);
  return canvas;
}

/** Every model as it was baked: its portrait, and then from the bow or in other poses. */
export async function contactSheet(type: string): Promise<string> {
  const manifest = (await (await fetch('sprites.json')).json()) as Manifest;
  const prints: Print[] = [];
  for (const name of Object.keys(CATALOGUE) as SpriteName[]) {
    const sheet = manifest[name].sharp;
    const { angles, poses } = sheet;
    const image = await createImageBitmap(await (await fetch(sheet.file)).blob());
    const frames = [portraitFrame(name, sheet)];
    if (angles > 1) {
      frames.push(findFrame(sheet, Math.round(angles / 18), 0).frame);
    }
    if (poses > 1) {
      frames.push(findFrame(sheet, Math.round(angles * 0.4), Math.round(poses * 0.62)).frame);
    }
    const shrink = angles > 1 ? SHRINK.turning : SHRINK.still;
    prints.push(...frames.map((frame) => cut(image, frame, shrink)));
    image.close();
  }
  return mount(prints, type);
}
