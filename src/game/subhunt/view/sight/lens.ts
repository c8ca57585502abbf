// The glass itself, which stays the same from frame to frame.
import { contextOf, createCanvas } from '../paint/canvas';
import { drawCracks } from '../paint/cracks';
import { faded, shade } from '../paint/palette';
import { type Context, downwards, fillBox, outwards } from '../paint/shapes';

const CRACK_SEED = 5;
const HOUSING = '#040607';
/** The eyepiece's rim, as a share of the way from the middle to a corner. */
const EYEPIECE_SHARE = 0.87;

/** Each painter fills its whole canvas, and is slow: keep what it paints. */
const LENSES = {
  /** The darkening towards the rim. It has no detail, so it can lie on the backdrop. */
  vignette(context: Context): void {
    const { width, height } = context.canvas;
    const top = { x: 0, y: 0, width, height: height * 0.2 };
    fillBox(
      context,
      top,
      downwards(context, top, { 0: shade(0.55), 0.3: shade(0.3), 0.65: shade(0.08), 1: shade(0) }),
    );
    const bottom = { ...top, y: height * 0.8, height: height * 0.2 };
    fillBox(
      context,
      bottom,
      downwards(context, bottom, { 0: shade(0), 0.35: shade(0.1), 1: shade(0.6) }),
    );
    context.setTransform(width / 2, 0, 0, height / 2, width / 2, height / 2);
    const rim = outwards(
      context,
      { x: 0, y: 0, radius: Math.SQRT2 },
      { 0.6: shade(0), 0.8: shade(0.24), 1: shade(0.62) },
    );
    fillBox(context, { x: -1, y: -1, width: 2, height: 2 }, rim);
  },

  cracked(context: Context): void {
    const { width, height } = context.canvas;
    drawCracks(context, { x: 0, y: 0, width, height }, CRACK_SEED);
  },

  dead(context: Context): void {
    const { width, height } = context.canvas;
    fillBox(context, { x: 0, y: 0, width, height }, '#0b1214');
    LENSES.cracked(context);
  },

  /** The missile's picture comes down a wire to a monitor. */
  monitor(context: Context): void {
    const { width, height } = context.canvas;
    const line = Math.max(1, Math.round(height / 540));
    fillBox(context, { x: 0, y: 0, width, height }, faded('#28ff90', 0.13));
    context.fillStyle = shade(0.2);
    for (let y = 0; y < height; y += 3 * line) {
      context.fillRect(0, y, width, line);
    }
  },
};

type Lens = keyof typeof LENSES;

/** Blacks out the corners. */
export function drawEyepiece(context: Context, width: number, height: number): void {
  const reach = EYEPIECE_SHARE * Math.SQRT2;
  context.beginPath();
  context.rect(0, 0, width, height);
  context.ellipse(
    width / 2,
    height / 2,
    (reach * width) / 2,
    (reach * height) / 2,
    0,
    0,
    2 * Math.PI,
    true,
  );
  context.fillStyle = HOUSING;
  context.fill();
}

/** Lays a lens over a canvas, and paints it afresh only when it or the canvas's size has changed. */
export class LensCache {
  readonly #picture = createCanvas(1, 1);
  #lens: Lens | null = null;

  lay(context: Context, lens: Lens): void {
    const picture = this.#picture;
    const { width, height } = context.canvas;
    if (lens !== this.#lens || picture.width !== width || picture.height !== height) {
      this.#lens = lens;
      picture.width = width;
      picture.height = height;
      LENSES[lens](contextOf(picture));
    }
    context.drawImage(picture, 0, 0);
  }

  forget(): void {
    this.#lens = null;
  }
}
