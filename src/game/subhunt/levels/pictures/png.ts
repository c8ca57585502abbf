// Not left to fast-png, which misreads interlaced pictures of 16 colours or fewer, as most maps
// are, and unpacks without a limit.
import { InputError } from '../../../core/inputError';
import {
  colourOf,
  createPicture,
  ERASED,
  type Picture,
  readPalette,
  sampleAt,
  viewOf,
} from './picture';
import { type Chunks, readChunks } from './pngChunks';
import { inflate, unfilter } from './pngRows';

const FIELD = { width: 0, height: 4, bits: 8, colourType: 9, interlace: 12 };
const HEADER_BYTES = 13;

interface ColourType {
  kind: 'grey' | 'true' | 'indexed';
  /** An even number ends with alpha. */
  channels: number;
  possibleBits: number[];
}

const COLOUR_TYPES: Partial<Record<number, ColourType>> = {
  0: { kind: 'grey', channels: 1, possibleBits: [1, 2, 4, 8, 16] },
  2: { kind: 'true', channels: 3, possibleBits: [8, 16] },
  3: { kind: 'indexed', channels: 1, possibleBits: [1, 2, 4, 8] },
  4: { kind: 'grey', channels: 2, possibleBits: [8, 16] },
  6: { kind: 'true', channels: 4, possibleBits: [8, 16] },
};

const ONE_PASS = [{ left: 0, top: 0, across: 1, down: 1 }];
const INTERLACED_PASSES = [
  { left: 0, top: 0, across: 8, down: 8 },
  { left: 4, top: 0, across: 8, down: 8 },
  { left: 0, top: 4, across: 4, down: 8 },
  { left: 2, top: 0, across: 4, down: 4 },
  { left: 0, top: 2, across: 2, down: 4 },
  { left: 1, top: 0, across: 2, down: 2 },
  { left: 0, top: 1, across: 1, down: 2 },
];

export function readPng(bytes: Uint8Array): Picture {
  const chunks = readChunks(bytes);
  const header = chunks.IHDR.at(0);
  if (header?.length !== HEADER_BYTES) {
    throw new InputError('damagedMap');
  }
  const { width, height, colours } = createPicture(
    viewOf(header).getUint32(FIELD.width),
    viewOf(header).getUint32(FIELD.height),
  );
  const bits = header[FIELD.bits];
  const type = COLOUR_TYPES[header[FIELD.colourType]];
  if (!type?.possibleBits.includes(bits)) {
    throw new InputError('damagedMap');
  }

  const pixelBits = bits * type.channels;
  const passes = (header[FIELD.interlace] ? INTERLACED_PASSES : ONE_PASS)
    .filter(({ left, top }) => left < width && top < height)
    .map((pass) => {
      const columns = Math.ceil((width - pass.left) / pass.across);
      const rows = Math.ceil((height - pass.top) / pass.down);
      return { ...pass, columns, rows, rowBytes: 1 + Math.ceil((columns * pixelBits) / 8) };
    });
  const stored = inflate(
    chunks.IDAT,
    passes.reduce((sum, { rows, rowBytes }) => sum + rows * rowBytes, 0),
  );
  const colourAt = type.kind === 'indexed' ? lookUp(chunks, bits) : mix(type, bits);
  let offset = 0;
  for (const { left, top, across, down, columns, rowBytes } of passes) {
    let row: Uint8Array = new Uint8Array(rowBytes);
    for (let y = top; y < height; y += down) {
      row = unfilter(stored.subarray(offset, offset + rowBytes), row, Math.ceil(pixelBits / 8));
      offset += rowBytes;
      for (let column = 0; column < columns; column++) {
        colours[y * width + left + column * across] = colourAt(row, column);
      }
    }
  }
  return { width, height, colours };
}

type ColourAt = (row: Uint8Array, column: number) => number;

function withAlpha(colour: number, alpha: number | undefined): number {
  return colour === 0 && alpha === 0 ? ERASED : colour;
}

function lookUp({ PLTE, tRNS }: Chunks, bits: number): ColourAt {
  const palette = readPalette(PLTE.at(0) ?? new Uint8Array()).map((colour, index) =>
    withAlpha(colour, tRNS.at(0)?.at(index)),
  );
  return (row, column) => {
    const index = sampleAt(row, column, bits);
    if (index >= palette.length) {
      throw new InputError('damagedMap');
    }
    return palette[index];
  };
}

function mix({ kind, channels }: ColourType, bits: number): ColourAt {
  const scale = 0xff / ((1 << Math.min(bits, 8)) - 1);
  const step = kind === 'grey' ? 0 : 1;
  const hasAlpha = channels % 2 === 0;
  return (row, column) => {
    const first = column * channels;
    const colour = colourOf(
      sampleAt(row, first, bits) * scale,
      sampleAt(row, first + step, bits) * scale,
      sampleAt(row, first + 2 * step, bits) * scale,
    );
    return hasAlpha ? withAlpha(colour, sampleAt(row, first + channels - 1, bits)) : colour;
  };
}
