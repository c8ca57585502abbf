// The soft pictures that smoke, fire and spray are made of, in a mission's light.
import { contextOf, createCanvas } from '../../../../canvas';
import type { Box } from '../../../../core/geometry';
import { along, dimmed, mix, pack, type Rgb, rgb } from '../pixels/colour';
import type { Light } from '../weather/light';
import { PUFF_PIXELS, PUFF_VARIANTS, type ShapeName, shapeOf } from './puffShapes';

interface Look {
  shape: ShapeName;
  /** From shaded to lit, or from cold to hot. */
  stops: readonly Rgb[];
}

const stops = (...hexes: number[]): Rgb[] => hexes.map(rgb);

function looksIn({ foam, haze, water }: Light) {
  const white = [mix(mix(foam, haze, 0.5), water, 0.35), mix(foam, haze, 0.2), foam];
  const soot = [rgb(0x08070a), mix(rgb(0x242120), haze, 0.08), mix(rgb(0x4c4642), haze, 0.25)];
  return {
    smoke: { shape: 'billow', stops: soot },
    mist: { shape: 'billow', stops: [dimmed(mix(haze, foam, 0.2), 0.68), mix(haze, foam, 0.85)] },
    fume: { shape: 'billow', stops: stops(0x2c7c1c, 0xa4f858) },
    fireball: {
      shape: 'billow',
      stops: stops(0x0c0a0a, 0x241c1a, 0x6c1c0a, 0xd8440c, 0xff901c, 0xffd85c, 0xfffce0),
    },
    spray: { shape: 'spray', stops: white },
    ichor: { shape: 'drops', stops: stops(0x1c6410, 0x62d424, 0xd0ff70) },
    ink: { shape: 'drops', stops: stops(0x06040c, 0x40304c) },
    plume: { shape: 'plume', stops: white },
    flame: { shape: 'tongue', stops: stops(0xc02c08, 0xff7c14, 0xffc840, 0xfff8cc) },
    flash: { shape: 'halo', stops: stops(0xff5810, 0xff9030, 0xffe8a0, 0xffffff) },
    lantern: { shape: 'halo', stops: stops(0xffd890, 0xfff0c0, 0xffffff) },
    charge: { shape: 'halo', stops: stops(0x3060ff, 0x58b8ff, 0xb8f0ff, 0xffffff) },
    venom: { shape: 'halo', stops: stops(0x30c010, 0x68f020, 0xb0ff48, 0xf4ffc0) },
  } satisfies Record<string, Look>;
}

export type PuffKind = keyof ReturnType<typeof looksIn>;

export interface Puff extends Box {
  kind: PuffKind;
  variant: number;
  opacity: number;
  /** How far a fireball has burnt out, from 0 to 1. */
  cooling?: number;
  /** The share of it, from the top, that stands above the water. */
  shown?: number;
}

/**
 * With no GPU, a picture is drawn in a third of the time if it needs neither `globalAlpha` nor
 * smoothing. So each step of opacity is a picture of its own.
 */
const OPACITY_STEPS = 12;
const COOLING_STEPS = 10;
/** Any larger, and the picture's pixels would show without smoothing. */
const CRISP_PIXELS = 4 * PUFF_PIXELS;
/** The share of a fireball's colours that shows at one time. */
const HEAT_SPREAD = 0.55;

export class Puffs {
  readonly #looks: Record<PuffKind, Look>;
  readonly #pictures = new Map<PuffKind, HTMLCanvasElement[]>();

  constructor(light: Light) {
    this.#looks = looksIn(light);
  }

  /** Works out the shapes ahead of the first explosion, which must not stutter. */
  prepare(): void {
    for (const { shape } of Object.values(this.#looks)) {
      for (let variant = 0; variant < PUFF_VARIANTS; variant++) {
        shapeOf(shape, shape === 'halo' ? 0 : variant);
      }
    }
  }

  forget(): void {
    this.#pictures.clear();
  }

  /** The box is in the canvas's own pixels. */
  draw(context: CanvasRenderingContext2D, puff: Puff): void {
    const { kind, x, y, width, height, shown = 1 } = puff;
    // Steps lie closer where a puff is faint, as there the eye sees them.
    const step = Math.round(Math.sqrt(Math.min(1, puff.opacity)) * OPACITY_STEPS);
    if (!(step > 1) || shown <= 0) {
      return;
    }
    const variant = this.#looks[kind].shape === 'halo' ? 0 : puff.variant % PUFF_VARIANTS;
    const cooling = Math.round((puff.cooling ?? 0) * COOLING_STEPS);
    const pictures = this.#pictures.get(kind) ?? [];
    this.#pictures.set(kind, pictures);
    const index = (cooling * PUFF_VARIANTS + variant) * OPACITY_STEPS + step - 1;
    pictures[index] ??= this.#paint(
      kind,
      variant,
      (step / OPACITY_STEPS) ** 2,
      cooling / COOLING_STEPS,
    );
    context.imageSmoothingEnabled = width > CRISP_PIXELS;
    context.drawImage(
      pictures[index],
      0,
      0,
      PUFF_PIXELS,
      PUFF_PIXELS * shown,
      x,
      y,
      width,
      height * shown,
    );
    context.imageSmoothingEnabled = true;
  }

  #paint(kind: PuffKind, variant: number, opacity: number, cooling: number): HTMLCanvasElement {
    const look = this.#looks[kind];
    const { alpha, tone } = shapeOf(look.shape, variant);
    const colours = Int32Array.from({ length: 64 }, (_, step) => {
      const share = step / 63;
      const heat = 0.68 - cooling + HEAT_SPREAD * (1 - share);
      return pack(...along(look.stops, kind === 'fireball' ? heat : share)) & 0xffffff;
    });
    const image = new ImageData(PUFF_PIXELS, PUFF_PIXELS);
    const pixels = new Int32Array(image.data.buffer);
    for (let at = 0; at < pixels.length; at++) {
      pixels[at] = colours[tone[at] >> 2] | ((alpha[at] * opacity) << 24);
    }
    const picture = createCanvas(PUFF_PIXELS, PUFF_PIXELS);
    contextOf(picture).putImageData(image, 0, 0);
    return picture;
  }
}

const kept = new WeakMap<Light, Puffs>();

export function puffsIn(light: Light): Puffs {
  const puffs = kept.get(light) ?? new Puffs(light);
  kept.set(light, puffs);
  return puffs;
}
