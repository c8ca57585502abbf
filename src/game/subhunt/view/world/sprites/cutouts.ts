import { contextOf, createCanvas } from '../../../../canvas';
import { wrapDegrees } from '../../../../core/maths';
import { css } from '../pixels/colour';
import { hazeAt, type Light } from '../weather/light';
import { findFrame, type Sheet, type Sheets, type SpriteName } from './sheets';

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
  /** How far round its animation a creature is, from 0 to 1. Whole turns are ignored. */
  cycle?: number;
}

export interface PoseShare {
  pose: number;
  share: number;
}

interface Cut {
  angle: number;
  blend: PoseShare[];
  scale: number;
  haze: number;
}

const SIZES_PER_DOUBLING = 2;
const HAZE_STEPS = 48;
/** Sprites take less haze than the land, so that a ship stands out against a coast. */
const HAZE_SHARE = 0.5;
const MARGIN_PIXELS = 2;
/** Room for every pose of several creatures, or each would be cut anew in each stride. */
const MOST_KEPT = { cutouts: 400, pixels: 6_000_000 };
/** Such a canvas is plain memory, and far quicker to make than one that could go on the screen. */
const IN_MEMORY = { willReadFrequently: true };
/** The next pose's share at even steps after a pose. It is eased, so double images are brief. */
const DISSOLVE = [0, 0.2, 0.5, 0.8];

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

/** The one or two poses that show at a point in the cycle. */
export function posesFor(cycle: number, poses: number): PoseShare[] {
  const step = Math.round((cycle - Math.floor(cycle)) * poses * DISSOLVE.length);
  const pose = Math.floor(step / DISSOLVE.length) % poses;
  const share = DISSOLVE[step % DISSOLVE.length];
  if (poses === 1 || share === 0) {
    return [{ pose, share: 1 }];
  }
  return [
    { pose, share: 1 - share },
    { pose: (pose + 1) % poses, share },
  ];
}

/** Lays the poses over each other, anchor on anchor, at the sheet's own scale. */
function compose(sheet: Sheet, { angle, blend }: Cut) {
  const layers = blend.map(({ pose, share }) => {
    const { frame, isFlipped } = findFrame(sheet, angle, pose);
    const [, , width, height, anchorX, anchorY] = frame;
    const left = isFlipped ? width - anchorX : anchorX;
    const reach = { left, right: width - left, up: anchorY, down: height - anchorY };
    return { frame, isFlipped, share, reach };
  });
  const furthest = (way: 'left' | 'right' | 'up' | 'down') =>
    Math.max(...layers.map(({ reach }) => reach[way]));
  const anchor = { x: furthest('left'), y: furthest('up') };
  const whole = createCanvas(anchor.x + furthest('right'), anchor.y + furthest('down'));
  const context = contextOf(whole, IN_MEMORY);
  // Adding keeps the body solid where both poses cover it.
  context.globalCompositeOperation = 'lighter';
  for (const { frame, isFlipped, share } of layers) {
    const [x, y, width, height, anchorX, anchorY] = frame;
    context.globalAlpha = share;
    context.setTransform(isFlipped ? -1 : 1, 0, 0, 1, anchor.x, anchor.y);
    context.drawImage(sheet.image, x, y, width, height, -anchorX, -anchorY, width, height);
  }
  return { whole, anchor };
}

function pixelsOf({ picture }: Cutout): number {
  return picture.width * picture.height;
}

export class Cutouts {
  readonly #sheets: Pick<Sheets, 'best'>;
  readonly #light: Light;
  /** In the order of last use. */
  readonly #kept = new Map<string, Cutout>();
  #keptPixels = 0;

  constructor(sheets: Pick<Sheets, 'best'>, light: Light) {
    this.#sheets = sheets;
    this.#light = light;
  }

  get({ name, aspectDegrees, pixelsPerMetre, distance, cycle = 0 }: CutoutWish): Cutout | null {
    const sheet = this.#sheets.best(name, pixelsPerMetre);
    if (!sheet) {
      return null;
    }
    const angle = frameFor(aspectDegrees, sheet.angles);
    const blend = posesFor(cycle, sheet.poses);
    const scale = cutScale(pixelsPerMetre, sheet.pixelsPerMetre);
    const haze = Math.round(hazeAt(this.#light, distance * HAZE_SHARE) * HAZE_STEPS) / HAZE_STEPS;
    const key = [sheet.file, angle, blend[0].pose, blend[0].share, scale, haze].join();
    const cutout = this.#kept.get(key) ?? this.#cut(sheet, { angle, blend, scale, haze });
    this.#keep(key, cutout);
    return cutout;
  }

  #keep(key: string, cutout: Cutout): void {
    if (!this.#kept.delete(key)) {
      this.#keptPixels += pixelsOf(cutout);
    }
    this.#kept.set(key, cutout);
    while (this.#kept.size > MOST_KEPT.cutouts || this.#keptPixels > MOST_KEPT.pixels) {
      const [[oldestKey, oldest]] = this.#kept;
      this.#kept.delete(oldestKey);
      this.#keptPixels -= pixelsOf(oldest);
    }
  }

  clear(): void {
    this.#kept.clear();
    this.#keptPixels = 0;
  }

  #cut(sheet: Sheet, cut: Cut): Cutout {
    const { angle, scale, haze } = cut;
    // Scaling straight from the sheet would have the browser build mip levels of all of it.
    const { whole, anchor } = compose(sheet, cut);
    const { width, height } = whole;
    const shrink = scale / sheet.pixelsPerMetre;
    const picture = createCanvas(
      Math.ceil(width * shrink) + 2 * MARGIN_PIXELS,
      Math.ceil(height * shrink) + 2 * MARGIN_PIXELS,
    );
    const context = contextOf(picture, IN_MEMORY);
    context.imageSmoothingQuality = 'high';
    context.drawImage(whole, MARGIN_PIXELS, MARGIN_PIXELS, width * shrink, height * shrink);

    const { tint, haze: hazeColour } = this.#light;
    context.globalCompositeOperation = 'source-atop';
    for (const wash of [css(tint.colour, tint.share), css(hazeColour, haze)]) {
      context.fillStyle = wash;
      context.fillRect(0, 0, picture.width, picture.height);
    }
    return {
      picture,
      left: -(anchor.x * shrink + MARGIN_PIXELS) / scale,
      top: -(anchor.y * shrink + MARGIN_PIXELS) / scale,
      width: picture.width / scale,
      height: picture.height / scale,
      aspectDegrees: (angle * 360) / sheet.angles,
    };
  }
}
