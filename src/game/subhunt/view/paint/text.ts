import type { Point } from '../../../core/geometry';
import { DIGIT_FONT, FONT_WEIGHT, LABEL_FONT } from './fonts';
import { COLOURS, shade, shine } from './palette';
import { fillBox, moved, type Context, type Pen } from './shapes';

/** `capitals` is the height of a capital letter, in ems. */
const TYPEFACES = {
  label: { family: LABEL_FONT, capitals: 0.8, spacingEms: 0.04 },
  digits: { family: DIGIT_FONT, capitals: 0.7, spacingEms: 0 },
};

/** `y` is the middle of the capitals. */
export interface TextOptions extends Point {
  size?: number;
  /** Wider text is shrunk to this. */
  room?: number;
  colour?: string;
  align?: 'left' | 'center' | 'right';
  typeface?: keyof typeof TYPEFACES;
  halo?: Pen;
}

/** Returns the width that the words took. */
export function write(context: Context, words: string, options: TextOptions): number {
  const { x, y, size = 14, room = Infinity, colour = COLOURS.label, align = 'center' } = options;
  const { family, capitals, spacingEms } = TYPEFACES[options.typeface ?? 'label'];
  const setSize = (units: number): void => {
    context.font = `${FONT_WEIGHT} ${units}px ${family}`;
    context.letterSpacing = `${units * spacingEms}px`;
  };
  setSize(size);
  const { width } = context.measureText(words);
  const fitted = width > room ? (size * room) / width : size;
  if (fitted < size) {
    setSize(fitted);
  }
  const baseline = y + (fitted * capitals) / 2;
  context.textAlign = align;
  if (options.halo) {
    context.lineJoin = 'round';
    context.strokeStyle = options.halo.colour;
    context.lineWidth = options.halo.width;
    context.strokeText(words, x, baseline);
  }
  context.fillStyle = colour;
  context.fillText(words, x, baseline);
  return Math.min(width, room);
}

/** Cut into the steel and filled with paint. */
export function engrave(context: Context, words: string, options: TextOptions): number {
  write(context, words, { ...moved(options, { y: 1 }), colour: shine(0.1) });
  write(context, words, { ...moved(options, { y: -1 }), colour: shade(0.8) });
  return write(context, words, options);
}

/** An instrument's name, between two engraved rules. */
export function paintTitle(
  context: Context,
  words: string,
  { x = 0, y = 9, width }: Partial<Point> & { width: number },
): void {
  const taken = engrave(context, words, { x: x + width / 2, y, size: 15, room: width - 4 });
  const length = (width - taken) / 2 - 10;
  for (const left of length > 4 ? [x + 3, x + width - 3 - length] : []) {
    const rule = { x: left, y, width: length, height: 1 };
    fillBox(context, moved(rule, { y: -1 }), shade(0.6));
    fillBox(context, rule, shine(0.24));
  }
}
