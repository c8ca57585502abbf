import { InputError } from '../../../core/inputError';
import {
  ENCODING,
  FIELD,
  HEADER_BYTES,
  HEADER_PALETTE,
  LATEST_VERSION,
  LONGEST_RUN,
  MAGIC,
  PALETTE_COLOURS,
  PALETTE_MARK,
  RUN_FLAG,
} from './pcxFormat';
import {
  colourOf,
  createPicture,
  endOfRun,
  type Picture,
  readPalette,
  sampleAt,
  viewOf,
} from './picture';

/** The numbers of planes that go with each number of bits. A fourth of 8 bits is alpha. */
const PLANES: Partial<Record<number, number[]>> = {
  1: [1, 2, 3, 4],
  2: [1, 2],
  4: [1],
  8: [1, 3, 4],
};

export function isPcx(bytes: Uint8Array): boolean {
  return (
    bytes[FIELD.magic] === MAGIC &&
    bytes[FIELD.version] <= LATEST_VERSION &&
    bytes[FIELD.encoding] <= ENCODING.runs
  );
}

/** Remembers an unfinished run, because many programs let one carry on into the next row. */
class Unpacker {
  readonly #bytes: Uint8Array;
  readonly #hasRuns: boolean;
  #value = 0;
  #repeats = 0;
  offset = HEADER_BYTES;

  constructor(bytes: Uint8Array) {
    this.#bytes = bytes;
    this.#hasRuns = bytes[FIELD.encoding] === ENCODING.runs;
  }

  /** False if the file ends first. */
  fill(line: Uint8Array): boolean {
    for (let filled = 0; filled < line.length;) {
      if (this.#repeats === 0) {
        const first = this.#bytes[this.offset++];
        const isRun = this.#hasRuns && first >= RUN_FLAG;
        this.#repeats = isRun ? first & LONGEST_RUN : 1;
        this.#value = isRun ? this.#bytes[this.offset++] : first;
        if (this.offset > this.#bytes.length) {
          return false;
        }
      }
      const count = Math.min(this.#repeats, line.length - filled);
      line.fill(this.#value, filled, filled + count);
      filled += count;
      this.#repeats -= count;
    }
    return true;
  }
}

export function readPcx(bytes: Uint8Array): Picture {
  if (bytes.length < HEADER_BYTES) {
    throw new InputError('damagedMap');
  }
  const word = (field: number): number => viewOf(bytes).getUint16(field, true);
  const { width, height, colours } = createPicture(
    word(FIELD.right) - word(FIELD.left) + 1,
    word(FIELD.bottom) - word(FIELD.top) + 1,
  );
  const bits = bytes[FIELD.bits];
  const planes = bytes[FIELD.planes];
  const lineBytes = word(FIELD.lineBytes);
  if (!PLANES[bits]?.includes(planes) || lineBytes * 8 < width * bits) {
    throw new InputError('damagedMap');
  }

  const unpacker = new Unpacker(bytes);
  const lines = Array.from({ length: planes }, () => new Uint8Array(lineBytes));
  for (let y = 0; y < height; y++) {
    if (!lines.every((line) => unpacker.fill(line))) {
      throw new InputError('damagedMap', {}, { x: 0, y });
    }
    readRow(lines, bits, colours.subarray(y * width, (y + 1) * width));
  }
  if (isTrueColour(lines, bits)) {
    return { width, height, colours };
  }
  const palette =
    bits === 8
      ? trailingPalette(bytes.subarray(unpacker.offset))
      : readPalette(bytes.subarray(HEADER_PALETTE.start, HEADER_PALETTE.end));
  for (let pixel = 0; pixel < colours.length;) {
    const end = endOfRun(colours, pixel);
    colours.fill(palette[colours[pixel]], pixel, end);
    pixel = end;
  }
  return { width, height, colours };
}

function isTrueColour(lines: Uint8Array[], bits: number): boolean {
  return bits === 8 && lines.length > 1;
}

/** As colours, or else as indexes of the palette. */
function readRow(lines: Uint8Array[], bits: number, row: Uint32Array): void {
  if (isTrueColour(lines, bits)) {
    row.set(row.map((_, x) => colourOf(lines[0][x], lines[1][x], lines[2][x])));
  } else if (bits === 8) {
    row.set(lines[0].subarray(0, row.length));
  } else {
    row.set(row.map((_, x) => indexAt(lines, x, bits)));
  }
}

function indexAt(lines: Uint8Array[], x: number, bits: number): number {
  let index = 0;
  for (let plane = 0; plane < lines.length; plane++) {
    index |= sampleAt(lines[plane], x, bits) << (plane * bits);
  }
  return index;
}

/** It belongs at the very end, but some files are padded after it, and some before it. */
function trailingPalette(rest: Uint8Array): number[] {
  const last = rest.length - PALETTE_COLOURS * 3 - 1;
  const mark = [last, 0].find((offset) => rest[offset] === PALETTE_MARK);
  if (last < 0 || mark === undefined) {
    throw new InputError('damagedMap');
  }
  return readPalette(rest.subarray(mark + 1, mark + 1 + PALETTE_COLOURS * 3));
}
