// ZSoft's PCX: a header, then each row as one line for each plane, then a palette if it has 8 bits.

export const MAGIC = 0x0a;

/** Where the header keeps each field. Those from `left` on, but for `planes`, take two bytes. */
export const FIELD = {
  magic: 0,
  version: 1,
  encoding: 2,
  bits: 3,
  left: 4,
  top: 6,
  right: 8,
  bottom: 10,
  planes: 65,
  lineBytes: 66,
  paletteKind: 68,
};
export const HEADER_PALETTE = { start: 16, end: 64 };
export const HEADER_BYTES = 128;

export const LATEST_VERSION = 5;
export const ENCODING = { plain: 0, runs: 1 };

/** A byte with these bits set counts, in its other bits, how often the next byte repeats. */
export const RUN_FLAG = 0xc0;
export const LONGEST_RUN = 0x3f;

export const PALETTE_MARK = 0x0c;
export const PALETTE_COLOURS = 256;
