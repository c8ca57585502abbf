// The mark of each figure. No two kinds share a shape, so colour is never all that tells them apart.
import type { Point } from '../../../core/geometry';
import { clamp } from '../../../core/maths';
import { VESSELS } from '../../sim/vessels';
import type { VesselType } from '../../sim/vesselType';
import { shade, type Signals } from '../../view/paint/palette';
import { type Context, fillCircle, strokeCircle } from '../../view/paint/shapes';
import { BOAT_FROM_ABOVE, paintFigure } from '../../view/panel/kit/figures';
import { type Figure, isPowerup, isVessel } from '../figures';
import type { Viewport } from './viewport';

/** Marks shrink as the view widens. They have their full size at so many pixels a tile. */
const MARK_SCALE = { fullAt: 3, least: 0.55, most: 1.25 };
const CIVILIAN = '#eef2ea';
const DARK = '#0a1116';
export const MINE_COLOUR = '#ffb0a0';
export const VERTEX_COLOUR = '#bfe6ee';
const EDGE = { colour: shade(0.85), width: 2.5 };

/** Bow up, about 20 units long. */
const HULLS: Record<VesselType['kind'], string> = {
  ship: 'M0-11C3-7 4-4 4 0V8Q0 10-4 8V0C-4-4-3-7 0-11Z',
  aircraft: 'M0-10L1.6-7V-3L10 2V4.4L1.6 2V6L4 8.4V10L0 9-4 10V8.4L-1.6 6V2L-10 4.4V2L-1.6-3V-7Z',
  fixture: 'M-4-7H4L7-4V4L4 7H-4L-7 4V-4Z',
  creature: 'M0-10C4-8 4-4 3.6-2L7 1 3 1.4 1 6 5 10 0 8.6-5 10-1 6-3 1.4-7 1-3.6-2C-4-4-4-8 0-10Z',
};
const DECKHOUSE = 'M-1.7-2H1.7V4H-1.7Z';

const BUOYS = {
  fuel: { colour: '#ff7a66', sign: 'M0-4.6Q3.4-.4 3.4 1.2A3.4 3.2 0 0 1-3.4 1.2Q-3.4-.4 0-4.6Z' },
  battery: { colour: '#ffe45c', sign: 'M1.4-5L-3.2.9H-.4L-1.4 5 3.2-.9H.4Z' },
  air: { colour: '#7fe6ff', sign: 'M1.2 1A2.6 2.6 0 1 1 1.2.9ZM4-2.4A1.6 1.6 0 1 1 4-2.5Z' },
  repair: {
    colour: '#7df5a0',
    sign: 'M-1.3-4.2H1.3V-1.3H4.2V1.3H1.3V4.2H-1.3V1.3H-4.2V-1.3H-1.3Z',
  },
  mystery: { colour: '#f09bff', sign: 'M0-5L1.3-1.3 5 0 1.3 1.3 0 5-1.3 1.3-5 0-1.3-1.3Z' },
  ammo: { colour: '#ffb057', sign: 'M0-5Q2-3 2-1V3L3 4.4H-3L-2 3V-1Q-2-3 0-5Z' },
};
const BUOY_RADIUS = 7.5;

const MINE = {
  outline:
    'M-.8-7H.8V-4L2.3-3.4 4.4-5.5 5.5-4.4 3.4-2.3 4-.8H7V.8H4L3.4 2.3 5.5 4.4 4.4 5.5 2.3 3.4.8 4V7H-.8V4L-2.3 3.4-4.4 5.5-5.5 4.4-3.4 2.3-4 .8H-7V-.8H-4L-3.4-2.3-5.5-4.4-4.4-5.5-2.3-3.4-.8-4Z',
  fill: MINE_COLOUR,
};
const FIXED = {
  mine: MINE,
  minestring: MINE,
  pillbox: { outline: 'M-6 5V-1Q-6-5 0-5T6-1V5ZM-3.5-1V1H3.5V-1Z', fill: '#ff9a3c' },
  lighthouse: { outline: 'M0-9L3-6V-3H2L4 7H-4L-2-3H-3V-6Z', fill: '#ffe9a0' },
  vertex: { outline: 'M0-5L5 0 0 5-5 0Z', fill: VERTEX_COLOUR },
};
const UNKNOWN = { outline: 'M-5-5H5V5H-5Z', fill: '#97a49f' };

/** Longer vessels get larger marks, though far from in proportion. */
function scaleOf({ lengthMetres }: VesselType): number {
  return Math.min(1.45, 0.85 + lengthMetres / 300);
}

export function markScaleOf({ pixelsPerTile }: Viewport): number {
  return clamp(Math.sqrt(pixelsPerTile / MARK_SCALE.fullAt), MARK_SCALE.least, MARK_SCALE.most);
}

export interface Mark extends Point {
  figure: Figure | null;
  degrees?: number;
  scale?: number;
}

export function paintMark(context: Context, mark: Mark, signals: Signals): void {
  const { figure, x, y, scale = 1 } = mark;
  if (isVessel(figure)) {
    const type = VESSELS[figure];
    const placed = { ...mark, scale: scale * scaleOf(type) };
    const fill = type.isEnemy ? signals.hostile : CIVILIAN;
    paintFigure(context, HULLS[type.kind], { ...placed, fill, pen: EDGE });
    if (type.isEnemy) {
      paintFigure(context, DECKHOUSE, { ...placed, fill: shade(0.6) });
    }
  } else if (isPowerup(figure)) {
    const buoy = { x, y, radius: BUOY_RADIUS * scale };
    strokeCircle(context, buoy, EDGE);
    fillCircle(context, buoy, BUOYS[figure].colour);
    paintFigure(context, BUOYS[figure].sign, { ...mark, fill: DARK });
  } else if (figure === 'submarine') {
    const ring = { x, y, radius: 17 * scale };
    fillCircle(context, ring, shade(0.35));
    strokeCircle(context, ring, { colour: signals.good, width: 1.5 });
    const placed = { ...mark, scale: 1.35 * scale };
    paintFigure(context, BOAT_FROM_ABOVE, { ...placed, fill: signals.good, pen: EDGE });
  } else {
    const { outline, fill } = figure ? FIXED[figure] : UNKNOWN;
    paintFigure(context, outline, { ...mark, fill, pen: EDGE });
  }
}
