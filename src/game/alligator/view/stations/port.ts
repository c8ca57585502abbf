import type { Box, Point } from '../../../core/geometry';
import { grown } from '../../sheet/boxes';
import { type Context, draw } from '../../sheet/pen';
import {
  downward,
  fillBox,
  fillWith,
  type Metal,
  METALS,
  paintIron,
  paintRivet,
  shade,
  shine,
} from '../brass/materials';

export interface Port {
  opening: Box;
  corner: number;
  metal: Metal;
}

const RING_WIDTH = 17;
const BOLT_PITCH = 58;
const SHADOW_STEPS = 12;

/** Evenly along the edge of a box with round corners. */
function boltsRound({ x, y, width, height }: Box, corner: number): Point[] {
  const quarter = (Math.PI / 2) * corner;
  const sides = [width - 2 * corner, height - 2 * corner];
  const centres = [
    { x: x + width - corner, y: y + corner },
    { x: x + width - corner, y: y + height - corner },
    { x: x + corner, y: y + height - corner },
    { x: x + corner, y: y + corner },
  ];
  return centres.flatMap((centre, turn) => {
    const length = quarter + sides[(turn + 1) % 2];
    const count = Math.round(length / BOLT_PITCH);
    return Array.from({ length: count }, (_, bolt) => {
      const along = (bolt * length) / count;
      const angle = ((turn - 1) * Math.PI) / 2 + Math.min(along, quarter) / corner;
      const straight = Math.max(0, along - quarter);
      return {
        x: centre.x + corner * Math.cos(angle) - straight * Math.sin(angle),
        y: centre.y + corner * Math.sin(angle) + straight * Math.cos(angle),
      };
    });
  });
}

/** A wall with a glazed opening in it, held by a bolted ring. */
export function paintPort(context: Context, wall: Box, { opening, corner, metal }: Port): void {
  const trace = (out: number) => (): void => {
    const { x, y, width, height } = grown(opening, out);
    context.roundRect(x, y, width, height, corner + out);
  };
  paintIron(context, wall);
  fillBox(context, wall, shade(0.25));
  fillWith(context, shade(0.55), trace(RING_WIDTH + 3));
  fillWith(context, downward(context, wall, METALS[metal].slice(1)), trace(RING_WIDTH));
  draw(context, { ink: shine(0.3), width: 1.2 }, trace(RING_WIDTH - 1));
  fillWith(context, downward(context, wall, METALS[metal].toReversed()), trace(3.5));
  for (const bolt of boltsRound(grown(opening, 10), corner + 10)) {
    paintRivet(context, bolt, 4.2, metal);
  }
  for (const rivet of boltsRound(grown(opening, 42), corner + 42)) {
    paintRivet(context, rivet, 6, 'iron');
  }
  context.globalCompositeOperation = 'destination-out';
  fillWith(context, '#000', trace(0));
  context.globalCompositeOperation = 'source-over';
  for (let step = 1; step <= SHADOW_STEPS; step++) {
    draw(context, { ink: shade(0.06), width: step * 1.2 }, trace(-0.6 * step));
  }
}
