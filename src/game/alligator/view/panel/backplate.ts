import type { Box } from '../../../core/geometry';
import { grown } from '../../sheet/boxes';
import { type Context, drawLine } from '../../sheet/pen';
import {
  downward,
  fillBox,
  METALS,
  outward,
  paintIron,
  paintRivet,
  paintWood,
  shade,
  shine,
} from '../brass/materials';

const STRAP_HEIGHT = 15;
const RIVET_PITCH = 26;

function paintStrap(context: Context, { x, y, width }: Box): void {
  const strap = { x, y, width, height: STRAP_HEIGHT };
  const shadow = { ...strap, y: y + STRAP_HEIGHT, height: 8 };
  fillBox(context, strap, downward(context, strap, ['#6d5d4b', '#40352b', '#2a221b']));
  fillBox(context, shadow, downward(context, shadow, [shade(0.6), shade(0)]));
  const edge = [x, x + width].map((end) => ({ x: end, y: y + 0.75 }));
  drawLine(context, edge, { ink: METALS.brass[1], width: 1.5 });
  for (let along = RIVET_PITCH / 2; along < width; along += RIVET_PITCH) {
    paintRivet(context, { x: x + along, y: y + STRAP_HEIGHT / 2 + 0.5 }, 3.6, 'iron');
  }
}

function paintBoard(context: Context, board: Box): void {
  fillBox(context, grown({ ...board, y: board.y + 1.5 }, 2), shade(0.65), 14);
  paintWood(context, board, 12);
}

/** The riveted plate that the instruments stand on, lit by a candle above its middle. */
export function paintBackplate(context: Context, plate: Box, boards: readonly Box[]): void {
  const candle = { x: plate.x + plate.width / 2, y: plate.y };
  const reach = Math.max(0.62 * plate.width, 1.1 * plate.height);
  paintIron(context, plate);
  paintStrap(context, plate);
  for (const board of boards) {
    paintBoard(context, board);
  }
  fillBox(
    context,
    plate,
    outward(context, candle, [0, reach], ['#ff9d3a38', shine(0.03), shade(0.4)]),
  );
}
