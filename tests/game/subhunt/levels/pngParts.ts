import { crc32 } from 'node:zlib';

/** Builds a PNG of any chunks, sound or not, with the right checksums. */
export function pngOf(chunks: Record<string, ArrayLike<number>>) {
  const framed = Object.entries({ ...chunks, IEND: [] }).flatMap(([type, content]) => {
    const checked = Buffer.concat([Buffer.from(type), Uint8Array.from(content)]);
    return [word(content.length), checked, word(crc32(checked))];
  });
  return Buffer.concat([Buffer.from('89504e470d0a1a0a', 'hex'), ...framed]);
}

export function pngHeader({ width, height, bits = 8, colourType = 2, interlace = 0 }) {
  return [...word(width), ...word(height), bits, colourType, 0, 0, interlace];
}

function word(value) {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}
