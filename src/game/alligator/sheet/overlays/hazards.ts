import { distanceBetween, midpointOf, type Point } from '../../../core/geometry';
import { OBSTRUCTIONS } from '../../model/obstructions';
import type { Obstruction } from '../../raids/raid';
import { isCharted, type Theatre } from '../../raids/theatre';
import { INKS } from '../inks';
import type { Overlay } from '../paintSheet';
import { drawLine } from '../pen';
import type { SheetWords } from '../sheetWords';
import { paintSymbol } from '../symbols';
import { toScreen } from '../../../core/viewport';
import { paintTargetRing, TARGET_CAPTION } from './forces';

export const FLOATING_DASH = [4, 2];

const MINE_RADIUS_PIXELS = 5;
const TARGET_RING_PIXELS = 16;
/** A shorter obstruction goes unnamed, unless it is a target. */
const SHORTEST_NAMED_PIXELS = 14;

export function obstructionOverlay(obstruction: Obstruction<Point>, words: SheetWords): Overlay {
  const { widthMetres, floats } = OBSTRUCTIONS[obstruction.kind];
  return (context, view, captions) => {
    const [from, to] = [obstruction.from, obstruction.to].map((end) => toScreen(view, end));
    const middle = midpointOf(from, to);
    const width = Math.max(3, widthMetres / view.metresPerPixel);
    const name = words.name(obstruction);
    drawLine(context, [from, to], { ink: INKS.paper, width: width + 2.5 });
    drawLine(context, [from, to], { ink: INKS.black, width, dash: floats ? FLOATING_DASH : [] });
    if (width > 6) {
      drawLine(context, [from, to], { ink: INKS.paper, width: width - 2.5, dash: [3, 1] });
    }
    if (obstruction.isTarget) {
      paintTargetRing(context, middle, TARGET_RING_PIXELS);
      captions.reserveRound(middle, TARGET_RING_PIXELS);
      captions.beside(words.target(name), middle, TARGET_RING_PIXELS + 6, TARGET_CAPTION);
    } else if (distanceBetween(from, to) > SHORTEST_NAMED_PIXELS) {
      captions.beside(name, from.x > to.x ? from : to, 2, { size: 12, face: 'italic' });
    }
  };
}

export function minesOverlay({ mines }: Theatre): Overlay {
  return (context, view, captions) => {
    for (const { at } of mines.filter(isCharted)) {
      captions.reserveRound(toScreen(view, at), MINE_RADIUS_PIXELS);
      paintSymbol(context, 'mine', toScreen(view, at), {
        scale: view.metresPerPixel > 6 ? 0.6 : 1,
      });
    }
  };
}
