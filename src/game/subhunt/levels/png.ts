import { convertIndexedToRgb, decode, type DecodedPng, hasPngSignature } from 'fast-png';
import { InputError } from '../../core/inputError';

export const MAX_MAP_TILES = 2048;

/** Where a PNG's first chunk keeps its width and its height. */
const HEADER = { widthAt: 16, heightAt: 20, bytes: 24 };

export interface Picture {
  width: number;
  height: number;
  /** 0xRRGGBB for each pixel, row by row. */
  colours: Uint32Array;
}

export function readPng(bytes: Uint8Array): Picture {
  if (bytes.length < HEADER.bytes || !hasPngSignature(bytes)) {
    throw new InputError('notPng');
  }
  const header = new DataView(bytes.buffer, bytes.byteOffset);
  const width = header.getUint32(HEADER.widthAt);
  const height = header.getUint32(HEADER.heightAt);
  if (width > MAX_MAP_TILES || height > MAX_MAP_TILES) {
    throw new InputError('mapTooLarge', { width, height, most: MAX_MAP_TILES });
  }
  try {
    return { width, height, colours: coloursOf(decode(bytes, { checkCrc: true }), width * height) };
  } catch {
    throw new InputError('notPng');
  }
}

function coloursOf(png: DecodedPng, pixelCount: number): Uint32Array {
  // A true-colour file may carry a palette too, as a mere suggestion.
  const isIndexed = png.palette !== undefined && png.channels === 1;
  const samples = isIndexed ? convertIndexedToRgb(png) : png.data;
  const channels = isIndexed ? samples.length / pixelCount : png.channels;
  const shift = png.depth === 16 ? 8 : 0;
  const step = channels >= 3 ? 1 : 0;
  return Uint32Array.from({ length: pixelCount }, (_, pixel) => {
    const red = samples[pixel * channels] >> shift;
    const green = samples[pixel * channels + step] >> shift;
    const blue = samples[pixel * channels + 2 * step] >> shift;
    return (red << 16) | (green << 8) | blue;
  });
}
