import { encode } from 'fast-png';
import { PALETTE_COLOURS } from './pcxFormat';
import { channelsOf, type Picture } from './picture';

/** With a palette where 256 colours are enough, and otherwise in true colour. */
export function writePng({ width, height, colours }: Picture): Uint8Array {
  const palette = [...new Set(colours)];
  if (palette.length <= PALETTE_COLOURS) {
    const data = Uint8Array.from(colours, (colour) => palette.indexOf(colour));
    return encode({ width, height, channels: 1, palette: palette.map(channelsOf), data });
  }
  const data = new Uint8Array(colours.length * 3);
  colours.forEach((colour, pixel) => data.set(channelsOf(colour), pixel * 3));
  return encode({ width, height, channels: 3, data });
}
