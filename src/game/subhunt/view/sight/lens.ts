// The glass itself, which stays the same from frame to frame.
import { contextOf, createCanvas } from '../../../canvas';
import { drawCracks } from '../paint/cracks';
import { faded, shade } from '../paint/palette';
import { type Context, downwards, fillBox, outwards, stroke } from '../paint/shapes';

const CRACK_SEED = 5;
const HOUSING = '#040607';
const PHOSPHOR = '#28ff90';
const TUBE_RINGS = 10;
const VIGNETTE = {
  top: { 0: shade(0.55), 0.3: shade(0.3), 0.65: shade(0.08), 1: shade(0) },
  bottom: { 0: shade(0), 0.35: shade(0.1), 1: shade(0.6) },
  rim: { 0.6: shade(0), 0.8: shade(0.24), 1: shade(0.62) },
};
/** The eyepiece's rim, as a share of the way from the middle to a corner. */
const EYEPIECE_SHARE = 0.87;

/** The rounded edge of a picture tube, and the seeker's frame on it. */
function paintTube(context: Context): void {
  const { width, height } = context.canvas;
  const unit = Math.min(width, height) / 100;
  for (let ring = 0; ring < TUBE_RINGS; ring++) {
    const margin = ring * 0.35 * unit;
    context.beginPath();
    context.rect(0, 0, width, height);
    context.roundRect(margin, margin, width - 2 * margin, height - 2 * margin, (8 + ring) * unit);
    context.fillStyle = ring === 0 ? HOUSING : shade(0.07);
    context.fill('evenodd');
  }
  context.beginPath();
  for (const across of [-1, 1]) {
    for (const down of [-1, 1]) {
      const x = width / 2 + across * 34 * unit;
      const y = height / 2 + down * 24 * unit;
      context.moveTo(x - across * 6 * unit, y);
      context.lineTo(x, y);
      context.lineTo(x, y - down * 6 * unit);
    }
  }
  stroke(context, { colour: faded(PHOSPHOR, 0.7), width: 0.3 * unit });
}

/** Each painter fills its whole canvas, and is slow: keep what it paints. */
const LENSES = {
  /** The darkening towards the rim. It has no detail, so it can lie on the backdrop. */
  vignette(context: Context): void {
    const { width, height } = context.canvas;
    const top = { x: 0, y: 0, width, height: height * 0.2 };
    const bottom = { ...top, y: height * 0.8 };
    fillBox(context, top, downwards(context, top, VIGNETTE.top));
    fillBox(context, bottom, downwards(context, bottom, VIGNETTE.bottom));
    context.setTransform(width / 2, 0, 0, height / 2, width / 2, height / 2);
    const rim = outwards(context, { x: 0, y: 0, radius: Math.SQRT2 }, VIGNETTE.rim);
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
    fillBox(context, { x: 0, y: 0, width, height }, faded(PHOSPHOR, 0.11));
    context.fillStyle = shade(0.2);
    for (let y = 0; y < height; y += 3 * line) {
      context.fillRect(0, y, width, line);
    }
    paintTube(context);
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
