import { joinBytes } from '../../../core/bytes';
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
import { channelsOf, endOfRun, type Picture, viewOf } from './picture';

const COLOUR_PALETTE = 1;

/** With a palette where 256 colours are enough, and otherwise in true colour. */
export function writePcx(picture: Picture): Uint8Array {
  const { width, height, colours } = picture;
  const palette = paletteOf(colours);
  const isIndexed = palette.length <= PALETTE_COLOURS;
  const planes: ((colour: number) => number)[] = isIndexed
    ? [(colour) => palette.indexOf(colour)]
    : [0, 1, 2].map((channel) => (colour) => channelsOf(colour)[channel]);
  // The format asks for an even number.
  const line = new Uint8Array(width + (width % 2));

  const parts = [writeHeader(picture, planes.length, line.length)];
  for (let y = 0; y < height; y++) {
    for (const sampleOf of planes) {
      sampleRow(colours.subarray(y * width, (y + 1) * width), sampleOf, line);
      parts.push(new Uint8Array(pack(line)));
    }
  }
  if (isIndexed) {
    const table = new Uint8Array(PALETTE_COLOURS * 3);
    table.set(palette.flatMap(channelsOf));
    parts.push(Uint8Array.of(PALETTE_MARK), table);
  }
  return joinBytes(parts);
}

function paletteOf(colours: Uint32Array): number[] {
  const palette = new Set<number>();
  for (let pixel = 0; pixel < colours.length; pixel = endOfRun(colours, pixel)) {
    palette.add(colours[pixel]);
  }
  return [...palette];
}

function sampleRow(row: Uint32Array, sampleOf: (colour: number) => number, line: Uint8Array): void {
  for (let x = 0; x < row.length;) {
    const end = endOfRun(row, x);
    line.fill(sampleOf(row[x]), x, end);
    x = end;
  }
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
    const count = endOfRun(line, start, Math.min(line.length, start + LONGEST_RUN)) - start;
    if (count > 1 || value >= RUN_FLAG) {
      packed.push(RUN_FLAG | count);
    }
    packed.push(value);
    start += count;
  }
  return packed;
}
