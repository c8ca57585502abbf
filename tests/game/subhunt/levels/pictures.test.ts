import { readdirSync, readFileSync } from 'node:fs';
import { constants, deflateSync } from 'node:zlib';
import { describe, expect, test } from 'vitest';
import { readPicture } from '../../../../src/game/subhunt/levels/pictures/readPicture';
import { pngHeader, pngOf } from './pngParts';

const RESAVED = new URL('resaved/', import.meta.url);
const resaved = (name) => readFileSync(new URL(name, RESAVED));
const coloursOf = (bytes) => [...readPicture(bytes).colours];
const fault = (problem, more = {}) => expect.objectContaining({ problem, ...more });

test.each(readdirSync(RESAVED).filter((name) => /\.(pcx|png)$/.test(name)))(
  "ImageMagick's %s has the pixels that it was given",
  (name) => {
    const pixels = resaved('pixels.rgb');
    expect(readPicture(resaved(name))).toEqual({
      width: 21,
      height: 13,
      colours: Uint32Array.from({ length: 21 * 13 }, (_, pixel) => pixels.readUIntBE(pixel * 3, 3)),
    });
  },
);

test('another format is named as such', () => {
  expect(() => readPicture(Buffer.from('GIF89a'))).toThrow(fault('notPicture'));
});

describe('a PCX', () => {
  /** In both of its palettes, colour n is a blue of n. */
  const blues = (count) => Array.from({ length: count }, (_, index) => [0, 0, index]).flat();
  const TRAILER = [12, ...blues(256)];

  function pcx({ width = 3, height = 2, bits = 8, planes = 1, lineBytes = 4, left = 0 }, data) {
    const header = Buffer.alloc(128);
    header.set([10, 5, 1, bits]);
    header.writeUInt16LE(left, 4);
    header.writeUInt16LE(left + width - 1, 8);
    header.writeUInt16LE(height - 1, 10);
    header.set(blues(16), 16);
    header[65] = planes;
    header.writeUInt16LE(lineBytes, 66);
    return Uint8Array.from([...header, ...data]);
  }

  test.each([
    ['padded rows', {}, [1, 2, 3, 99, 4, 5, 6, 99, ...TRAILER], [1, 2, 3, 4, 5, 6]],
    [
      'a run across the end of a row',
      {},
      [1, 0xc5, 200, 6, 0, ...TRAILER],
      [1, 200, 200, 200, 200, 6],
    ],
    ['an empty run, and one too long', {}, [0xc0, 9, 0xff, 7, ...TRAILER], [7, 7, 7, 7, 7, 7]],
    [
      'odd rows and an origin',
      { lineBytes: 3, left: 40 },
      [1, 2, 3, 4, 5, 6, ...TRAILER],
      [1, 2, 3, 4, 5, 6],
    ],
    ['padding before its palette', { height: 1 }, [1, 2, 3, 0, 0, 0, ...TRAILER], [1, 2, 3]],
    ['padding after its palette', { height: 1 }, [1, 2, 3, 0, ...TRAILER, 26, 26], [1, 2, 3]],
    ['1 bit', { height: 1, bits: 1, lineBytes: 1 }, [0b10100000], [1, 0, 1]],
    ['2 bits', { height: 1, bits: 2, lineBytes: 1 }, [0b01101100], [1, 2, 3]],
    ['4 bits', { height: 1, bits: 4, lineBytes: 2 }, [0x1f, 0x90], [1, 15, 9]],
    [
      'four planes of 1 bit',
      { height: 1, bits: 1, planes: 4, lineBytes: 1 },
      [0x80, 0x40, 0x20, 0xa0],
      [9, 2, 12],
    ],
    [
      'a run across planes',
      { width: 2, height: 1, planes: 3, lineBytes: 2 },
      [1, 0xc4, 2, 3],
      [0x010202, 0x020203],
    ],
  ])('may have %s', (_, header, data, colours) => {
    expect(coloursOf(pcx(header, data))).toEqual(colours);
  });

  test.each([
    ['too large', { width: 2049 }, [], fault('mapTooLarge')],
    ['cut short', {}, [1, 2, 3, 0, 4], fault('damagedMap', { place: { x: 0, y: 1 } })],
    ['without its palette', {}, [0xc8, 1], fault('damagedMap')],
    [
      'with rows too short for its width',
      { lineBytes: 2 },
      [0xc8, 1, ...TRAILER],
      fault('damagedMap'),
    ],
  ])('is refused %s', (_, header, data, error) => {
    expect(() => readPicture(pcx(header, data))).toThrow(error);
  });
});

describe('a PNG', () => {
  const png = (header, rows) =>
    pngOf({ IHDR: pngHeader(header), IDAT: deflateSync(Uint8Array.from(rows)) });

  test('may be grey, with few bits', () => {
    expect(coloursOf(png({ width: 2, height: 1, bits: 1, colourType: 0 }, [0, 0x80]))).toEqual([
      0xffffff, 0,
    ]);
  });

  test('is refused by its header if too large', () => {
    expect(() => readPicture(png({ width: 1, height: 4e9 }, []))).toThrow(fault('mapTooLarge'));
  });

  test('is refused if rows are missing, which would otherwise be mines', () => {
    expect(() => readPicture(png({ width: 1, height: 2 }, [0, 0, 0, 128]))).toThrow(
      fault('damagedMap'),
    );
  });

  test('is refused if a checksum is wrong', () => {
    const bytes = resaved('palette.png');
    bytes[bytes.indexOf('PLTE') + 4] ^= 1;
    expect(() => readPicture(bytes)).toThrow(fault('damagedMap'));
  });

  test('is unpacked no further than its header says', () => {
    const surplus = deflateSync(new Uint8Array(100_000), {
      strategy: constants.Z_HUFFMAN_ONLY,
      finishFlush: constants.Z_SYNC_FLUSH,
    });
    // This end would be refused, if it were reached.
    const IDAT = [...surplus, 0xff, 0xff];
    expect(coloursOf(pngOf({ IHDR: pngHeader({ width: 1, height: 1 }), IDAT }))).toEqual([0]);
  });
});
