// One frame of a sprite sheet; docs/sprites.md has the format.
import { fetchAsset } from '../../assets';
import { contextOf, createCanvas } from '../../canvas';
import { frameFor } from '../view/world/sprites/cutouts';
import {
  findFrame,
  type Frame,
  loadManifest,
  type Manifest,
  type SheetEntry,
  type SpriteName,
} from '../view/world/sprites/sheets';

export type { SpriteName };

type Quality = keyof Manifest[SpriteName];

const BROADSIDE = { aspectDegrees: 90, cycle: 0 };

/** What is better known from another side, or at one moment of its animation. */
const SITTINGS: Partial<Record<SpriteName, typeof BROADSIDE>> = {
  airplane: { aspectDegrees: 52, cycle: 0 },
  dolphin: { aspectDegrees: 90, cycle: 0.44 },
  whale: { aspectDegrees: 80, cycle: 0 },
  crab: { aspectDegrees: 20, cycle: 0.25 },
  moray: { aspectDegrees: 70, cycle: 0.3 },
  octopus: { aspectDegrees: 20, cycle: 0.25 },
};

export function portraitFrame(name: SpriteName, sheet: SheetEntry): Frame {
  const { aspectDegrees, cycle } = SITTINGS[name] ?? BROADSIDE;
  const angle = frameFor(aspectDegrees, sheet.angles);
  return findFrame(sheet, angle, Math.round(cycle * sheet.poses)).frame;
}

/** A whole sheet is up to 57 MB decoded, so only the frame is kept. */
const frames = new Map<`${SpriteName} ${Quality}`, Promise<ImageBitmap>>();

async function cutFrame(name: SpriteName, quality: Quality): Promise<ImageBitmap> {
  try {
    const manifest = await loadManifest();
    const sheet = manifest[name][quality];
    const [x, y, width, height] = portraitFrame(name, sheet);
    const bytes = await fetchAsset(`sprites/${sheet.file}`);
    return await createImageBitmap(new Blob([bytes]), x, y, width, height);
  } catch (error) {
    frames.delete(`${name} ${quality}`);
    throw error;
  }
}

/** A ship's portrait is exactly as wide as she is long; a creature's is as wide as its pose. */
export async function portraitOf(
  name: SpriteName,
  quality: Quality = 'sharp',
): Promise<HTMLCanvasElement> {
  const cutting = frames.get(`${name} ${quality}`) ?? cutFrame(name, quality);
  frames.set(`${name} ${quality}`, cutting);
  const frame = await cutting;
  const canvas = createCanvas(frame.width, frame.height);
  contextOf(canvas).drawImage(frame, 0, 0);
  return canvas;
}
