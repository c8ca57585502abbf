// One frame of a sprite sheet; docs/sprites.md has the format.
import { fetchAsset } from '../../assets';
import { decodeText } from '../../core/text';
import { contextOf, createCanvas } from '../view/paint/canvas';
import type { Sheet, SpriteName } from '../view/world/sheets';

export type { SpriteName };

type Manifest = Record<SpriteName, { sharp: Omit<Sheet, 'image'> }>;

/** This share of the way round, a ship shows her starboard side. */
const BROADSIDE = 0.25;

/** A whole sheet is up to 57 MB decoded, so only the frame is kept. */
const frames = new Map<SpriteName, Promise<ImageBitmap>>();

async function cutFrame(name: SpriteName): Promise<ImageBitmap> {
  try {
    const manifest = JSON.parse(decodeText(await fetchAsset('sprites/sprites.json'))) as Manifest;
    const sheet = manifest[name].sharp;
    const [x, y, width, height] = sheet.frames[Math.floor(sheet.frames.length * BROADSIDE)];
    const bytes = await fetchAsset(`sprites/${sheet.file}`);
    return await createImageBitmap(new Blob([bytes]), x, y, width, height);
  } catch (error) {
    frames.delete(name);
    throw error;
  }
}

/** A ship's portrait is exactly as wide as she is long, and ends at her waterline. */
export async function portraitOf(name: SpriteName): Promise<HTMLCanvasElement> {
  const cutting = frames.get(name) ?? cutFrame(name);
  frames.set(name, cutting);
  const frame = await cutting;
  const canvas = createCanvas(frame.width, frame.height);
  contextOf(canvas).drawImage(frame, 0, 0);
  return canvas;
}
