import { InputError } from '../../../core/inputError';

export const MAX_MAP_TILES = 2048;

/** What an eraser leaves: transparent black, which would otherwise be read as a mine. */
export const ERASED = 0x1000000;

export interface Picture {
  width: number;
  height: number;
  /** 0xRRGGBB or `ERASED` for each pixel, row by row. */
  colours: Uint32Array;
}

/** A reader calls this as soon as it has the header, so that nothing too large is ever unpacked. */
export function createPicture(width: number, height: number): Picture {
  if (width < 1 || height < 1) {
    throw new InputError('damagedMap');
  }
  if (width > MAX_MAP_TILES || height > MAX_MAP_TILES) {
    throw new InputError('mapTooLarge', { width, height, most: MAX_MAP_TILES });
  }
  return { width, height, colours: new Uint32Array(width * height) };
}

/** Where the values stop being that at `start`. A map is mostly long runs, so work is done by the run. */
export function endOfRun(
  values: Uint8Array | Uint32Array,
  start: number,
  limit = values.length,
): number {
  const value = values[start];
  let end = start + 1;
  while (end < limit && values[end] === value) {
    end++;
  }
  return end;
}

export function colourOf(red: number, green: number, blue: number): number {
  return (red << 16) | (green << 8) | blue;
}

export function channelsOf(colour: number): number[] {
  return [(colour >> 16) & 0xff, (colour >> 8) & 0xff, colour & 0xff];
}

/** Both formats keep a palette as red, green and blue bytes. */
export function readPalette(bytes: Uint8Array): number[] {
  return Array.from({ length: Math.floor(bytes.length / 3) }, (_, index) =>
    colourOf(bytes[index * 3], bytes[index * 3 + 1], bytes[index * 3 + 2]),
  );
}

/** Both formats pack small samples from the top of each byte. Of 16 bits, this is the top byte. */
export function sampleAt(row: Uint8Array, index: number, bits: number): number {
  const bit = index * bits;
  const byte = row[bit >> 3];
  return bits >= 8 ? byte : (byte >> (8 - bits - (bit & 7))) & ((1 << bits) - 1);
}

export function viewOf(bytes: Uint8Array): DataView {
  return new DataView(bytes.buffer, bytes.byteOffset, bytes.byteLength);
}
