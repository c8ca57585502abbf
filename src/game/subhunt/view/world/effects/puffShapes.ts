// The outlines and shading of smoke, fire and spray, before they are given colours.
import { clamp, smoothstep } from '../../../../core/maths';
import { lazyTile, sample, scatter } from '../pixels/tiles';

export const PUFF_PIXELS = 128;
export const PUFF_VARIANTS = 4;

export interface PuffShape {
  alpha: Uint8ClampedArray;
  /** Lit or hot at 255. */
  tone: Uint8ClampedArray;
}

/** For a point from -1 to 1 each way, with y down: its opacity and its tone, from 0 to 1. */
type Form = (x: number, y: number) => readonly [alpha: number, tone: number];

const billowTile = lazyTile({ seed: 31, bits: 7, cycles: [3, 34], falloff: 0.6, waveCount: 60 });
const LOBES = 26;
const GOBS = 46;

function noiseFor(variant: number): (x: number, y: number) => number {
  const tile = billowTile();
  return (x, y) => sample(tile, x + variant * 37, y + variant * 53);
}

const FORMS = {
  /** Rounded lobes, each lit from above. */
  billow(variant: number): Form {
    const noise = noiseFor(variant);
    const lobes = Array.from({ length: LOBES }, (_, lobe) => {
      const reach = 0.66 * Math.sqrt(lobe / LOBES);
      const angle = lobe * 2.4 + 1.5 * scatter(lobe, variant);
      const radius = 0.44 - 0.34 * reach + 0.1 * scatter(variant, lobe + LOBES);
      return {
        x: reach * Math.cos(angle),
        y: reach * Math.sin(angle),
        radius,
        front: -0.25 * reach,
      };
    });
    return (x, y) => {
      const grain = noise(x * 40, y * 40);
      const warpedX = x + 0.028 * grain;
      const warpedY = y + 0.028 * noise(y * 40 + 64, x * 40);
      let depth = 0;
      let weights = 1e-6;
      let lighting = 0;
      for (const lobe of lobes) {
        const across = (warpedX - lobe.x) / lobe.radius;
        const down = (warpedY - lobe.y) / lobe.radius;
        const inside = 1 - across * across - down * down;
        if (inside > 0) {
          const weight = inside * inside * Math.exp(9 * lobe.front);
          depth += inside;
          weights += weight;
          lighting += weight * (0.5 - 0.55 * down - 0.2 * across);
        }
      }
      const edge = 1 - smoothstep(0.6, 1, Math.sqrt(x * x + y * y));
      return [smoothstep(0, 1.1, depth) * edge, lighting / weights - 0.16 * y + 0.05 * grain];
    };
  },

  /** A soft heart that frays into drops. */
  spray(variant: number): Form {
    const noise = noiseFor(variant);
    return (x, y) => {
      const body = Math.max(0, 1 - Math.sqrt(x * x + y * y));
      const clumps = noise(x * 42, y * 26);
      const drops = noise(x * 150 + 20, y * 110);
      const density = body * (1.25 + 0.3 * clumps + 0.26 * drops) - 0.16;
      return [density * 1.5, 0.6 - 0.35 * y + 0.13 * clumps + 0.06 * drops];
    };
  },

  /** Something thick, in gobs that run together. */
  drops(variant: number): Form {
    const gobs = Array.from({ length: GOBS }, (_, gob) => {
      const reach = 0.85 * (gob / GOBS) ** 1.1;
      const angle = 2 * Math.PI * scatter(gob, variant);
      const radius = (0.085 - 0.07 * reach) * (0.5 + scatter(variant, gob + GOBS));
      return { x: reach * Math.cos(angle), y: reach * Math.sin(angle), radius };
    });
    return (x, y) => {
      let field = 1e-6;
      let lighting = 0;
      for (const gob of gobs) {
        const across = (x - gob.x) / gob.radius;
        const down = (y - gob.y) / gob.radius / 1.5;
        const weight = Math.max(0, 1 - (across * across + down * down) / 2.5) ** 2;
        field += weight;
        lighting += weight * (0.55 - 0.25 * down);
      }
      return [smoothstep(0.2, 0.5, field), lighting / field];
    };
  },

  /** Water thrown straight up, in feathered spikes. */
  plume(variant: number): Form {
    const noise = noiseFor(variant);
    return (x, y) => {
      const height = (1 - y) / 2;
      const streaks = noise((x * 34) / (0.6 + 0.6 * height), y * 9);
      const drops = noise(x * 70 + 30, y * 120);
      const body = 1 - Math.abs(x) ** 1.5 - height ** 1.7;
      const density = body + (0.15 * streaks + 0.06 * drops) * smoothstep(-0.1, 0.2, body) - 0.1;
      const foot = smoothstep(0, 0.07, height - 0.05 * x * x + 0.008 * (streaks + drops) - 0.015);
      return [density * 2.6 * foot, 0.5 + 0.4 * height - 0.3 * x + 0.13 * streaks + 0.06 * drops];
    };
  },

  tongue(variant: number): Form {
    const noise = noiseFor(variant);
    return (x, y) => {
      const height = (1 - y) / 2;
      const bent = x + 0.34 * height * noise(x * 12, y * 20);
      const girth = 0.02 + 1.7 * Math.sqrt(height) * (1 - height);
      const heat =
        (1 - Math.abs(bent) / girth) * (1.1 - 0.7 * height + 0.24 * noise(x * 40, y * 18));
      return [heat * 3.4 * smoothstep(0, 0.14, height), heat];
    };
  },

  halo(): Form {
    return (x, y) => {
      const body = Math.max(0, 1 - Math.sqrt(x * x + y * y));
      return [0.55 * body * body + 1.3 * body ** 6, body];
    };
  },
};

export type ShapeName = keyof typeof FORMS;

const shapes = new Map<string, PuffShape>();

export function shapeOf(name: ShapeName, variant: number): PuffShape {
  const key = `${name} ${variant}`;
  const shape = shapes.get(key) ?? trace(FORMS[name](variant));
  shapes.set(key, shape);
  return shape;
}

function trace(form: Form): PuffShape {
  const alpha = new Uint8ClampedArray(PUFF_PIXELS * PUFF_PIXELS);
  const tone = new Uint8ClampedArray(alpha.length);
  const half = PUFF_PIXELS / 2;
  for (let at = 0; at < alpha.length; at++) {
    const point = form(
      ((at % PUFF_PIXELS) + 0.5) / half - 1,
      (Math.floor(at / PUFF_PIXELS) + 0.5) / half - 1,
    );
    alpha[at] = 255 * clamp(point[0], 0, 1);
    tone[at] = 255 * point[1];
  }
  return { alpha, tone };
}
