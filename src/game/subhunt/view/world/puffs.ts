// The soft pictures that smoke, fire and spray are made of.
import { contextOf, createCanvas } from '../paint/canvas';
import { css, mix, type Rgb, rgb } from './colour';
import type { Light } from './light';
import { lazyTile, sample } from './tiles';

export type PuffKind = 'smoke' | 'gunsmoke' | 'spray' | 'fire' | 'glow';

export type Puffs = Record<PuffKind, HTMLCanvasElement[]>;

const SIDE = 64;
const VARIANTS = 4;
const billowTile = lazyTile({ seed: 31, bits: 7, cycles: [3, 30], falloff: 0.75, waveCount: 48 });

interface Look {
  /** The colour of a point, from how dense the puff is there and how much it faces the light. */
  colourAt: (density: number, lighting: number) => Rgb;
  /** How quickly the edge turns opaque. */
  firmness: number;
}

function paintPuff(look: Look, variant: number): HTMLCanvasElement {
  const tile = billowTile();
  const densityAt = (x: number, y: number): number => {
    const reach = Math.hypot(x - SIDE / 2, y - SIDE / 2) / (SIDE / 2);
    return (
      Math.max(0, 1 - reach) * (1.15 + 0.3 * sample(tile, x + variant * 37, y + variant * 53)) -
      0.14
    );
  };
  const image = new ImageData(SIDE, SIDE);
  for (let y = 0; y < SIDE; y++) {
    for (let x = 0; x < SIDE; x++) {
      const density = Math.max(0, densityAt(x, y));
      const lighting = Math.min(1, Math.max(0, 0.5 + 1.7 * (density - densityAt(x - 2, y - 4))));
      image.data.set(
        [...look.colourAt(Math.min(1, density), lighting), 255 * density * look.firmness],
        (y * SIDE + x) * 4,
      );
    }
  }
  const picture = createCanvas(SIDE, SIDE);
  contextOf(picture).putImageData(image, 0, 0);
  return picture;
}

function paintGlow(): HTMLCanvasElement {
  const picture = createCanvas(SIDE, SIDE);
  const context = contextOf(picture);
  const gradient = context.createRadialGradient(
    SIDE / 2,
    SIDE / 2,
    0,
    SIDE / 2,
    SIDE / 2,
    SIDE / 2,
  );
  gradient.addColorStop(0, css(rgb(0xffffff)));
  gradient.addColorStop(0.16, css(rgb(0xffe8a0), 0.9));
  gradient.addColorStop(0.42, css(rgb(0xff9030), 0.3));
  gradient.addColorStop(1, css(rgb(0xff6010), 0));
  context.fillStyle = gradient;
  context.fillRect(0, 0, SIDE, SIDE);
  return picture;
}

function flame(density: number): Rgb {
  const heat = density * 2.4;
  const ember = mix(rgb(0xb82808), rgb(0xff8c14), Math.min(1, heat));
  return mix(ember, rgb(0xfff4b0), Math.min(1, Math.max(0, heat - 0.9)));
}

export function paintPuffs({ foam, haze, water }: Light): Puffs {
  const shaded = (dark: Rgb, bright: Rgb, firmness: number): Look => ({
    colourAt: (_, lighting) => mix(dark, bright, lighting),
    firmness,
  });
  const variants = (look: Look): HTMLCanvasElement[] =>
    Array.from({ length: VARIANTS }, (_, variant) => paintPuff(look, variant));
  return {
    smoke: variants(shaded(rgb(0x0c0b0d), mix(rgb(0x3a3634), haze, 0.22), 2.2)),
    gunsmoke: variants(shaded(mix(haze, rgb(0x404040), 0.55), mix(haze, foam, 0.6), 1.7)),
    spray: variants(shaded(mix(foam, water, 0.3), foam, 2)),
    fire: variants({ colourAt: flame, firmness: 3.4 }),
    glow: [paintGlow()],
  };
}
