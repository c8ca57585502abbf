import { paintFigure } from './figures';
import { COLOURS, shade, shine } from '../../paint/palette';
import {
  boxAround,
  downwards,
  fillCircle,
  grown,
  moved,
  outwards,
  polar,
  strokeArc,
  strokeCircle,
  strokeLine,
  traceCircle,
  withStops,
  type Circle,
  type Context,
} from '../../paint/shapes';
import { write } from '../../paint/text';

const RIM_WIDTH = 8;

const RIMS = {
  steel: { dark: '#1b2123', middle: '#586365', bright: '#c3ccc9' },
  brass: { dark: '#33250f', middle: '#8a6a2e', bright: '#f3dc9c' },
};

const FACES = {
  dark: { 0: '#20282a', 0.75: '#111617', 1: '#07090a' },
  ivory: { 0: '#f6e9c4', 0.7: '#e2cf9e', 1: '#a58f5e' },
  phosphor: { 0: '#0d3a1e', 0.7: '#072413', 1: '#020d07' },
};

interface DialStyle {
  rim?: keyof typeof RIMS;
  face?: keyof typeof FACES;
}

/** `glass` is the face; the rim lies outside it. */
export function paintDial(context: Context, glass: Circle, style: DialStyle = {}): void {
  const { dark, middle, bright } = RIMS[style.rim ?? 'steel'];
  const rim = grown(glass, RIM_WIDTH);
  const shadow = moved(grown(rim, 5), { y: 3 });
  const softEdge = { [1 - 9 / shadow.radius]: shade(0.7), 1: shade(0) };
  const turned = { 0: bright, 0.13: middle, 0.3: dark, 0.5: middle, 0.68: dark, 0.87: middle };
  const sheen = context.createConicGradient(-2, glass.x, glass.y);
  const slope = downwards(context, boxAround(glass), { 0: '#050607', 0.6: dark, 1: middle });
  const edge = downwards(context, boxAround(rim), { 0: shine(0.5), 0.6: shine(0.04) });
  fillCircle(context, shadow, outwards(context, shadow, softEdge));
  fillCircle(context, rim, withStops(sheen, { ...turned, 1: bright }));
  strokeCircle(context, rim, { colour: shade(0.7), width: 1 });
  strokeCircle(context, grown(rim, -1.4), { colour: edge, width: 0.8 });
  fillCircle(context, grown(glass, 3), slope);
  fillCircle(context, glass, outwards(context, glass, FACES[style.face ?? 'dark']));
  strokeCircle(context, glass, { colour: shade(0.8), width: 1 });
}

export function paintDialGlint(context: Context, glass: Circle): void {
  const { x, y, radius } = glass;
  const reflection = { x: x - radius * 0.45, y: y - radius * 1.05, radius: radius * 1.15 };
  const fade = downwards(context, boxAround(glass), { 0: shine(0.15), 0.55: shine(0.015) });
  context.save();
  traceCircle(context, grown(glass, -1.5));
  context.clip();
  fillCircle(context, reflection, fade);
  context.restore();
  context.save();
  context.lineCap = 'round';
  strokeArc(
    context,
    { ...grown(glass, -2), from: -62, to: -24 },
    { colour: shine(0.3), width: 1.4 },
  );
  context.restore();
}

interface Scale {
  from: number;
  to: number;
  step: number;
  /** Multiples of this get a long tick, and a label if there is one. */
  major: number;
  degreesOf: (value: number) => number;
  labelOf?: (value: number) => string;
  colour?: string;
}

export function paintScale(context: Context, glass: Circle, scale: Scale): void {
  const { from, to, step, major, degreesOf, labelOf, colour = COLOURS.label } = scale;
  for (let value = from; value <= to; value += step) {
    const degrees = degreesOf(value);
    const isMajor = value % major === 0;
    const outer = polar(glass, degrees, glass.radius - 3);
    const inner = polar(glass, degrees, glass.radius - (isMajor ? 11 : 7));
    strokeLine(context, [outer, inner], { colour, width: isMajor ? 1.8 : 0.9 });
    if (isMajor && labelOf) {
      write(context, labelOf(value), {
        ...polar(glass, degrees, glass.radius - 23),
        size: 13,
        colour,
      });
    }
  }
}

/** 100 units from the pivot to the tip. */
const NEEDLE = 'M-.9-100H.9L3.8 0 5.4 24H-5.4L-3.8 0Z';

export function paintNeedle(
  context: Context,
  glass: Circle,
  { degrees, colour = COLOURS.needle }: { degrees: number; colour?: string },
): void {
  const placement = { ...glass, degrees, scale: (glass.radius - 6) / 100 };
  const hub = { ...glass, radius: 6.5 };
  paintFigure(context, NEEDLE, { ...moved(placement, { x: 1.2, y: 2.6 }), fill: shade(0.35) });
  paintFigure(context, NEEDLE, { ...placement, fill: colour });
  fillCircle(context, hub, downwards(context, boxAround(hub), { 0: '#8d9897', 1: '#14191a' }));
  fillCircle(context, grown(hub, -3.8), '#0c0f10');
}
