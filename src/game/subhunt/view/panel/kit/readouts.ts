import type { Box } from '../../../../core/geometry';
import { part, type PanelFrame, type Part } from '../instrument';
import { COLOURS, faded } from '../../paint/palette';
import { centreOf, inset, type Context } from '../../paint/shapes';
import { write, type TextOptions } from '../../paint/text';

const DIGIT_HEIGHT_SHARE = 0.72;

/** Glowing digits; a wide faint outline stands in for a blur, which costs too much. */
export function writeGlowing(context: Context, words: string, options: TextOptions): void {
  const { colour = COLOURS.green, size = 14 } = options;
  const halo = { colour: faded(colour, 0.13), width: size * 0.13 };
  write(context, words, { typeface: 'digits', ...options, colour, halo });
}

export interface Readout {
  words: string;
  colour?: string;
}

/** Digits on a screen that the instrument's face has painted in the same box. */
export function readout(box: Box, read: (frame: PanelFrame) => Readout): Part {
  const options = { ...centreOf(box), size: box.height * DIGIT_HEIGHT_SHARE, room: box.width - 12 };
  return part({
    box: inset(box, 2),
    read,
    paint: (context, { words, colour }) => writeGlowing(context, words, { ...options, colour }),
  });
}
