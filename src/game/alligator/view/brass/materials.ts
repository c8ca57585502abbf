// Iron, brass, wood and ivory, as a candle above and to the left would light them.
import type { Box, Point } from '../../../core/geometry';
import { between, createRandom } from '../../../core/random';
import { grown } from '../../sheet/boxes';
import { type Context, draw, drawCircle, drawLine } from '../../sheet/pen';

export const ORIGIN: Point = { x: 0, y: 0 };

export const COLOURS = {
  ivory: '#f1e3c0',
  ink: '#24180e',
  label: '#efd9a7',
  faded: '#8f7d5e',
  flame: '#ffc65a',
  red: '#a3261b',
  green: '#2c6b3f',
  soot: '#120c08',
  brass: '#c99a45',
};

/** From the lit side to the shaded one. */
export const METALS = {
  brass: ['#fbe9ab', '#d5a84e', '#8a5f21', '#4d3210'],
  copper: ['#f0b98b', '#b56a3a', '#6e361a', '#331709'],
  iron: ['#8b7c69', '#4b4036', '#28211b', '#110d0a'],
  lacquer: ['#f08a6c', '#b92d1c', '#75150d', '#3a0805'],
  oak: ['#b27d45', '#7d4d24', '#522e14', '#2c170a'],
} as const;

export type Metal = keyof typeof METALS;

export const shade = (opacity: number): string => `rgb(0 0 0 / ${opacity})`;
export const shine = (opacity: number): string => `rgb(255 226 170 / ${opacity})`;

export function withStops(gradient: CanvasGradient, colours: readonly string[]): CanvasGradient {
  colours.forEach((colour, index) => gradient.addColorStop(index / (colours.length - 1), colour));
  return gradient;
}

export function fillWith(context: Context, fill: string | CanvasGradient, trace: () => void): void {
  context.beginPath();
  trace();
  context.fillStyle = fill;
  context.fill();
}

export function fillDisc(
  context: Context,
  { x, y }: Point,
  radius: number,
  fill: string | CanvasGradient,
): void {
  fillWith(context, fill, () => context.arc(x, y, radius, 0, 2 * Math.PI));
}

export function fillBox(
  context: Context,
  box: Box,
  fill: string | CanvasGradient,
  corner = 0,
): void {
  fillWith(context, fill, () => context.roundRect(box.x, box.y, box.width, box.height, corner));
}

/** A negative `reach` turns the light round, as on the inside of a rim. */
export function sheen(context: Context, at: Point, reach: number, metal: Metal): CanvasGradient {
  const across = 0.55 * reach;
  return withStops(
    context.createLinearGradient(at.x - across, at.y - reach, at.x + across, at.y + reach),
    METALS[metal],
  );
}

export function downward(context: Context, box: Box, colours: readonly string[]): CanvasGradient {
  return withStops(context.createLinearGradient(0, box.y, 0, box.y + box.height), colours);
}

/** Colours from one radius out to another. */
export function outward(
  context: Context,
  { x, y }: Point,
  [inner, outer]: readonly [number, number],
  colours: readonly string[],
): CanvasGradient {
  return withStops(context.createRadialGradient(x, y, inner, x, y, outer), colours);
}

const STAINS = ['#00000038', '#7a3d1426', '#9c8a7014', '#0000002a'];
const SQUARE_UNITS_PER = { stain: 1500, pit: 110 };

/** Boiler plate: hammered, rusty and pitted. */
export function paintIron(context: Context, box: Box): void {
  const random = createRandom(1862);
  const area = box.width * box.height;
  const anywhere = (): Point => ({
    x: box.x + between(random, 0, box.width),
    y: box.y + between(random, 0, box.height),
  });
  context.save();
  fillBox(context, box, downward(context, box, ['#3d332a', '#2b231d', '#1c1612']));
  context.clip();
  for (let stain = 0; stain < area / SQUARE_UNITS_PER.stain; stain++) {
    const at = anywhere();
    const radius = between(random, 8, 46);
    const colour = STAINS[stain % STAINS.length];
    fillDisc(
      context,
      at,
      radius,
      outward(context, at, [0, radius], [colour, `${colour.slice(0, 7)}00`]),
    );
  }
  for (let pit = 0; pit < area / SQUARE_UNITS_PER.pit; pit++) {
    const { x, y } = anywhere();
    context.fillStyle = pit % 3 === 0 ? shine(0.06) : shade(0.2);
    context.fillRect(x, y, between(random, 0.6, 2.2), between(random, 0.6, 1.4));
  }
  context.restore();
}

/** Oiled oak, with the grain running across. */
export function paintWood(context: Context, box: Box, corner = 0): void {
  const random = createRandom(Math.round(box.width));
  context.save();
  fillBox(context, box, downward(context, box, ['#744622', '#573015', '#3c200e']), corner);
  context.clip();
  for (let y = box.y; y < box.y + box.height; y += between(random, 1.2, 3.6)) {
    const phase = between(random, 0, 1.5);
    const grain = Array.from({ length: Math.ceil(box.width / 24) + 1 }, (_, step) => ({
      x: box.x + 24 * step,
      y: y + 2.2 * Math.sin(step / 2.6 + phase + y / 17),
    }));
    const ink = phase < 1 ? shade(between(random, 0.08, 0.3)) : shine(0.07);
    drawLine(context, grain, { ink, width: between(random, 0.5, 1.3) });
  }
  context.restore();
  const edge = grown(box, -1);
  draw(context, { ink: shine(0.14), width: 1 }, () =>
    context.roundRect(edge.x, edge.y, edge.width, edge.height, corner),
  );
}

export function paintRivet(context: Context, at: Point, radius: number, metal: Metal): void {
  const lit = { x: at.x - 0.35 * radius, y: at.y - 0.4 * radius };
  fillDisc(context, { x: at.x + 0.25 * radius, y: at.y + 0.4 * radius }, 1.12 * radius, shade(0.5));
  fillDisc(context, at, radius, outward(context, lit, [0, 1.5 * radius], METALS[metal]));
  drawCircle(context, at, radius, { ink: shade(0.35), width: 0.6 });
}
