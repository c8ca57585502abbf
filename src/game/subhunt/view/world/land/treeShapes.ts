// Trees as small pictures, built from round dabs. Places run from 0 to 1, with the foot at (0.5, 0).
import { scatter } from '../pixels/tiles';
import { packCorners } from '../pixels/walks';

export const TREE_VARIANTS = 4;
const LARGEST_BITS = 7;
export const SMALLEST_BITS = 3;

export interface TreePicture {
  bits: number;
  /** Opacity, packed as by `packCorners`. The top row is first. */
  corners: Int32Array;
  /** 255 is lit. */
  tones: Uint8ClampedArray;
}

interface Stroke {
  x: number;
  y: number;
  /** Radians clockwise from straight up. */
  angle: number;
  length: number;
  width: number;
  tone: number;
  /** Radians that it turns by along its length. */
  curl?: number;
  /** The share of its width left at the tip. */
  taper?: number;
}

/** Draws a stroke, and tells each place and direction along it. */
type Brush = (stroke: Stroke) => { x: number; y: number; angle: number }[];
type Chance = (low: number, high: number) => number;

const GROWERS = {
  palm(brush: Brush, chance: Chance): void {
    const lean = chance(-0.35, 0.35);
    const trunk = brush({
      x: 0.5,
      y: 0,
      angle: lean,
      curl: -0.8 * lean,
      length: 0.7,
      width: 0.034,
      taper: 0.6,
      tone: 0.12,
    });
    const crown = trunk[trunk.length - 1];
    for (let frond = 0; frond < 13; frond++) {
      const angle = (frond % 2 === 0 ? 1 : -1) * (2.1 - frond * 0.16) + chance(-0.12, 0.12);
      const tone = 0.2 + frond * 0.055 + chance(0, 0.15);
      const curl = Math.sign(angle) * chance(0.9, 1.5);
      const rib = brush({
        ...crown,
        angle,
        curl,
        length: chance(0.25, 0.32),
        width: 0.016,
        taper: 0.4,
        tone,
      });
      rib.forEach((place, step) => {
        const length = 0.06 * Math.sin((Math.PI * step) / rib.length);
        if (step % 4 === 0) {
          brush({
            ...place,
            angle: Math.PI - 0.35 * Math.sign(angle),
            length,
            width: 0.016,
            taper: 0.3,
            tone: tone * 0.75,
          });
        }
      });
    }
  },

  pine(brush: Brush, chance: Chance): void {
    brush({ x: 0.5, y: 0, angle: 0, length: 0.96, width: 0.03, taper: 0.3, tone: 0.05 });
    for (let y = 0.22; y < 0.95; y += 0.022) {
      for (const side of [-1, 1]) {
        const length = (1.02 - y) * chance(0.16, 0.34);
        const tone = chance(0.1, 0.6) + (side < 0 ? 0.35 : 0);
        brush({
          x: 0.5,
          y,
          angle: side * chance(2, 2.4),
          curl: -side * 0.6,
          length,
          width: 0.06 - 0.035 * y,
          taper: 0.25,
          tone,
        });
      }
    }
  },

  snag(brush: Brush, chance: Chance): void {
    const grow = (from: Pick<Stroke, 'x' | 'y' | 'angle'>, length: number, width: number): void => {
      const limb = brush({
        ...from,
        length,
        width,
        curl: chance(-0.7, 0.7),
        taper: 0.62,
        tone: chance(0, 0.8),
      });
      const tip = limb[limb.length - 1];
      if (width > 0.014) {
        const side = Math.sign(chance(-1, 1));
        grow({ ...tip, angle: 0.7 * tip.angle - side * 0.35 }, length * 0.66, width * 0.62);
        grow(
          {
            ...limb[Math.floor(limb.length * chance(0.5, 0.9))],
            angle: tip.angle + side * chance(0.6, 1.1),
          },
          length * 0.56,
          width * 0.5,
        );
      }
    };
    grow({ x: 0.5, y: 0, angle: chance(-0.1, 0.1) }, 0.4, 0.065);
  },
};

export type TreeKind = keyof typeof GROWERS;

function brushOn(alphas: Uint8ClampedArray, tones: Uint8ClampedArray): Brush {
  const side = 1 << LARGEST_BITS;
  const dab = (x: number, y: number, radius: number, tone: number): void => {
    // The border stays clear, as a picture's edges wrap round when it is read.
    for (
      let row = Math.max(1, Math.floor(y - radius));
      row <= Math.min(side - 1, y + radius + 1);
      row++
    ) {
      for (
        let column = Math.max(1, Math.floor(x - radius));
        column <= Math.min(side - 2, x + radius + 1);
        column++
      ) {
        const alpha = 255 * (radius + 0.5 - Math.hypot(column - x, row - y));
        alphas[row * side + column] = Math.max(alphas[row * side + column], alpha);
        tones[row * side + column] = alpha > 0 ? 255 * tone : tones[row * side + column];
      }
    }
  };
  return ({ x, y, angle, length, width, tone, curl = 0, taper = 1 }) => {
    const steps = Math.max(1, Math.ceil(length * side));
    let place = { x, y, angle };
    return Array.from({ length: steps }, (_, step) => {
      const radius = (width / 2) * (1 + ((taper - 1) * step) / steps);
      dab(place.x * side, (1 - place.y) * side, radius * side, tone);
      place = {
        x: place.x + Math.sin(place.angle) / side,
        y: place.y + Math.cos(place.angle) / side,
        angle: place.angle + curl / steps,
      };
      return place;
    });
  };
}

/** One tree at every size, from the smallest up. */
export function growTree(kind: TreeKind, variant: number): TreePicture[] {
  let alphas = new Uint8ClampedArray(1 << (2 * LARGEST_BITS));
  let tones = new Uint8ClampedArray(alphas.length);
  let draws = 0;
  GROWERS[kind](
    brushOn(alphas, tones),
    (low, high) => low + (high - low) * scatter(variant, draws++),
  );
  const pictures: TreePicture[] = [];
  for (let bits = LARGEST_BITS; bits >= SMALLEST_BITS; bits--) {
    pictures.unshift({ bits, corners: packCorners(alphas, bits), tones });
    const side = 1 << bits;
    const halved = new Uint8ClampedArray(alphas.length / 4);
    const halvedTones = new Uint8ClampedArray(halved.length);
    for (let at = 0; at < halved.length; at++) {
      const corner = 2 * side * Math.floor(at / (side / 2)) + 2 * (at % (side / 2));
      const four = [corner, corner + 1, corner + side, corner + side + 1];
      const weight = four.reduce((sum, each) => sum + alphas[each], 0);
      // A little more than the mean, or thin trunks would fade away with distance.
      halved[at] = weight / 3.6;
      halvedTones[at] =
        four.reduce((sum, each) => sum + alphas[each] * tones[each], 0) / (weight + 1);
    }
    alphas = halved;
    tones = halvedTones;
  }
  return pictures;
}
