import { wrapDegrees } from '../../../core/maths';
import { contextOf, createCanvas } from '../paint/canvas';
import { css } from './colour';
import { hazeAt, type Light } from './light';
import type { Sheet, Sheets, SpriteName } from './sheets';

/** One frame of a sheet, near the size at which it is shown, in the mission's light and haze. */
export interface Cutout {
  picture: HTMLCanvasElement;
  /** Its place and size in metres, from the model's centre on the waterline; up is negative. */
  left: number;
  top: number;
  width: number;
  height: number;
  /** The aspect that the frame was baked from. */
  aspectDegrees: number;
}

export interface CutoutWish {
  name: SpriteName;
  /** Where the viewer stands, clockwise from the bow. */
  aspectDegrees: number;
  pixelsPerMetre: number;
  distance: number;
}

const SIZES_PER_DOUBLING = 2;
const HAZE_STEPS = 48;
/** Sprites take less haze than the land, so that a ship stands out against a coast. */
const HAZE_SHARE = 0.5;
const MARGIN_PIXELS = 2;
const MOST_KEPT = 64;

/**
 * The scale that a frame is cut at. It holds still while the distance changes a little, and the
 * rest of the scaling is smooth and slight, so a sprite's pixels never creep or sparkle.
 */
export function cutScale(pixelsPerMetre: number, sheetPixelsPerMetre: number): number {
  const size = Math.ceil(Math.log2(pixelsPerMetre) * SIZES_PER_DOUBLING);
  return Math.min(sheetPixelsPerMetre, 2 ** (size / SIZES_PER_DOUBLING));
}

export function frameFor(aspectDegrees: number, frameCount: number): number {
  return Math.round((wrapDegrees(aspectDegrees) / 360) * frameCount) % frameCount;
}

export class Cutouts {
  readonly #sheets: Sheets;
  readonly #light: Light;
  /** In the order of last use. */
  readonly #kept = new Map<string, Cutout>();

  constructor(sheets: Sheets, light: Light) {
    this.#sheets = sheets;
    this.#light = light;
  }

  get({ name, aspectDegrees, pixelsPerMetre, distance }: CutoutWish): Cutout | null {
    const sheet = this.#sheets.best(name, pixelsPerMetre);
    if (!sheet) {
      return null;
    }
    const frame = frameFor(aspectDegrees, sheet.frames.length);
    const scale = cutScale(pixelsPerMetre, sheet.pixelsPerMetre);
    const haze = Math.round(hazeAt(this.#light, distance * HAZE_SHARE) * HAZE_STEPS) / HAZE_STEPS;
    const key = [sheet.file, frame, scale, haze].join();
    const cutout = this.#kept.get(key) ?? this.#cut(sheet, frame, scale, haze);
    this.#kept.delete(key);
    this.#kept.set(key, cutout);
    if (this.#kept.size > MOST_KEPT) {
      const [oldest] = this.#kept.keys();
      this.#kept.delete(oldest);
    }
    return cutout;
  }

  clear(): void {
    this.#kept.clear();
  }

  #cut(sheet: Sheet, frame: number, scale: number, haze: number): Cutout {
    const [x, y, width, height, anchorX, anchorY] = sheet.frames[frame];
    const shrink = scale / sheet.pixelsPerMetre;
    const picture = createCanvas(
      Math.ceil(width * shrink) + 2 * MARGIN_PIXELS,
      Math.ceil(height * shrink) + 2 * MARGIN_PIXELS,
    );
    const context = contextOf(picture);
    context.imageSmoothingQuality = 'high';
    // Scaling straight from the sheet would have the browser build mip levels of all of it.
    const whole = createCanvas(width, height);
    contextOf(whole).drawImage(sheet.image, -x, -y);
    context.drawImage(whole, MARGIN_PIXELS, MARGIN_PIXELS, width * shrink, height * shrink);

    const { tint, haze: hazeColour } = this.#light;
    context.globalCompositeOperation = 'source-atop';
    for (const wash of [css(tint.colour, tint.share), css(hazeColour, haze)]) {
      context.fillStyle = wash;
      context.fillRect(0, 0, picture.width, picture.height);
    }
    return {
      picture,
      left: -(anchorX * shrink + MARGIN_PIXELS) / scale,
      top: -(anchorY * shrink + MARGIN_PIXELS) / scale,
      width: picture.width / scale,
      height: picture.height / scale,
      aspectDegrees: (frame * 360) / sheet.frames.length,
    };
  }
}
