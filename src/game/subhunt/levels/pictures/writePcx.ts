import {
  ENCODING,
  FIELD,
  HEADER_BYTES,
  LATEST_VERSION,
  LONGEST_RUN,
  MAGIC,
  PALETTE_COLOURS,
  PALETTE_MARK,
  RUN_FLAG,
} from './pcxFormat';
import { channelsOf, type Picture, viewOf } from './picture';

const COLOUR_PALETTE = 1;

/** With a palette where 256 colours are enough, and otherwise in true colour. */
export function writePcx(picture: Picture): Uint8Array {
  const { width, height, colours } = picture;
  const palette = [...new Set(colours)];
  const isIndexed = palette.length <= PALETTE_COLOURS;
  const planes: ((colour: number) => number)[] = isIndexed
    ? [(colour) => palette.indexOf(colour)]
    : [0, 1, 2].map((channel) => (colour) => channelsOf(colour)[channel]);
  // The format asks for an even number.
  const line = new Uint8Array(width + (width % 2));

  const bytes = [...writeHeader(picture, planes.length, line.length)];
  for (let y = 0; y < height; y++) {
    for (const sampleOf of planes) {
      line.set(colours.subarray(y * width, (y + 1) * width).map(sampleOf));
      bytes.push(...pack(line));
    }
  }
  if (isIndexed) {
    const table = new Uint8Array(PALETTE_COLOURS * 3);
    table.set(palette.flatMap(channelsOf));
    bytes.push(PALETTE_MARK, ...table);
  }
  return Uint8Array.from(bytes);
}

function writeHeader({ width, height }: Picture, planes: number, lineBytes: number): Uint8Array {
  const header = new Uint8Array(HEADER_BYTES);
  header[FIELD.magic] = MAGIC;
  header[FIELD.version] = LATEST_VERSION;
  header[FIELD.encoding] = ENCODING.runs;
  header[FIELD.bits] = 8;
  header[FIELD.planes] = planes;
  const view = viewOf(header);
  view.setUint16(FIELD.right, width - 1, true);
  view.setUint16(FIELD.bottom, height - 1, true);
  view.setUint16(FIELD.lineBytes, lineBytes, true);
  view.setUint16(FIELD.paletteKind, COLOUR_PALETTE, true);
  return header;
}

function pack(line: Uint8Array): number[] {
  const packed: number[] = [];
  for (let start = 0; start < line.length;) {
    const value = line[start];
    let count = 1;
    while (count < LONGEST_RUN && line[start + count] === value) {
      count++;
    }
    if (count > 1 || value >= RUN_FLAG) {
      packed.push(RUN_FLAG | count);
    }
    packed.push(value);
    start += count;
  }
  return packed;
}
