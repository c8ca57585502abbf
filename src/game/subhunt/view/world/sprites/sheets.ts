// Loads the baked sprite sheets; docs/sprites.md has their format.
import { fetchAsset } from '../../../../assets';
import { decodeText } from '../../../../core/text';
import type { BuildingClass, PowerupClass } from '../../../sim/kinds';
import type { VesselClass } from '../../../sim/vessels';

export type SpriteName =
  | VesselClass
  | PowerupClass
  | BuildingClass
  | `${BuildingClass}Ruin`
  | 'mine'
  | 'depthCharge'
  | 'stinger'
  | 'cruise'
  | 'barrel';

export type Frame = [
  x: number,
  y: number,
  width: number,
  height: number,
  anchorX: number,
  anchorY: number,
];

export interface SheetEntry {
  file: string;
  pixelsPerMetre: number;
  angles: number;
  poses: number;
  /** Only the starboard half is stored: the port side is its mirror image, this many poses on. */
  mirrorPoses?: number;
  frames: Frame[];
}

export type Manifest = Record<SpriteName, { small: SheetEntry; sharp: SheetEntry }>;

export interface Sheet extends SheetEntry {
  image: ImageBitmap;
}

export function findFrame(
  { angles, poses, mirrorPoses, frames }: SheetEntry,
  angle: number,
  pose: number,
): { frame: Frame; isFlipped: boolean } {
  const storedAngles = frames.length / poses;
  if (mirrorPoses === undefined || angle < storedAngles) {
    return { frame: frames[pose * storedAngles + angle], isFlipped: false };
  }
  const twin = (pose + mirrorPoses) % poses;
  return { frame: frames[twin * storedAngles + angles - angle], isFlipped: true };
}

export async function loadManifest(): Promise<Manifest> {
  return JSON.parse(decodeText(await fetchAsset('sprites/sprites.json'))) as Manifest;
}

export async function loadSheet(entry: SheetEntry): Promise<Sheet> {
  const bytes = await fetchAsset(`sprites/${entry.file}`);
  return { ...entry, image: await createImageBitmap(new Blob([bytes])) };
}

/** A small sheet serves up to this share of its own scale. */
const SMALL_SHEET_SHARE = 0.8;

/** Small sheets are there from the start. A sharp one is fetched when something first comes close. */
export class Sheets {
  readonly #manifest: Manifest;
  readonly #small: Map<SpriteName, Sheet>;
  readonly #sharp = new Map<SpriteName, Sheet>();
  readonly #sharpened = new Set<SpriteName>();
  #isDisposed = false;

  private constructor(manifest: Manifest, small: Map<SpriteName, Sheet>) {
    this.#manifest = manifest;
    this.#small = small;
  }

  static async load(
    names: readonly SpriteName[],
    onProgress?: (share: number) => void,
  ): Promise<Sheets> {
    const manifest = await loadManifest();
    const wanted = new Set(names);
    const sheets = new Map<SpriteName, Sheet>();
    await Promise.all(
      [...wanted].map(async (name) => {
        sheets.set(name, await loadSheet(manifest[name].small));
        onProgress?.(sheets.size / wanted.size);
      }),
    );
    return new Sheets(manifest, sheets);
  }

  /** What is far off keeps to the small sheet, whose frames are cut in a fraction of the time. */
  best(name: SpriteName, pixelsPerMetre: number): Sheet | undefined {
    const small = this.#small.get(name);
    if (!small || pixelsPerMetre <= small.pixelsPerMetre * SMALL_SHEET_SHARE) {
      return small;
    }
    if (!this.#sharpened.has(name)) {
      this.#sharpened.add(name);
      // If it never comes, the small sheet still serves.
      this.#sharpen(name).catch(() => undefined);
    }
    return this.#sharp.get(name) ?? small;
  }

  async #sharpen(name: SpriteName): Promise<void> {
    const sharp = await loadSheet(this.#manifest[name].sharp);
    this.#sharp.set(name, sharp);
    if (this.#isDisposed) {
      sharp.image.close();
    }
  }

  dispose(): void {
    this.#isDisposed = true;
    for (const sheet of [...this.#small.values(), ...this.#sharp.values()]) {
      sheet.image.close();
    }
  }
}
