// The fast way to read a tile: along a straight line, in whole numbers.
import type { Tile } from './tiles';

/** A packed tile holds this many standard deviations either way. */
const SPAN = 4;
/** What a walk adds for one standard deviation at a weight of 1. */
export const DEVIATION = 4096;

/** Each word holds a texel and its three neighbours, so that one load serves a bilinear sample. */
export class PackedTile {
  readonly bits: number;
  readonly corners: Int32Array;

  constructor({ bits, values }: Tile) {
    const bytes = new Uint8ClampedArray(values.map((value) => 128 + (value * 128) / SPAN));
    this.bits = bits;
    this.corners = packCorners(bytes, bits);
  }
}

/** A tile of 256 texels a side, enlarged to twice that, so that it can be read without blending at half the cost. */
export function enlarge({ corners }: PackedTile): Int8Array {
  const fine = new Int8Array(512 * 512);
  for (let at = 0; at < fine.length; at++) {
    const word = corners[((at >> 2) & 0xff00) | ((at >> 1) & 0xff)];
    fine[at] = (bilinear(word, (at & 1) << 7, (at >> 2) & 0x80) >> 8) - 128;
  }
  return fine;
}

export function packCorners(bytes: Uint8ClampedArray, bits: number): Int32Array {
  const side = 1 << bits;
  const corners = new Int32Array(bytes.length);
  for (let at = 0; at < bytes.length; at++) {
    const right = (at & -side) | ((at + 1) & (side - 1));
    const below = bytes[(at + side) & (bytes.length - 1)];
    const belowRight = bytes[(right + side) & (bytes.length - 1)];
    corners[at] = bytes[at] | (bytes[right] << 8) | (below << 16) | (belowRight << 24);
  }
  return corners;
}

/** Between the four bytes of a word, at shares from 0 to 255. The result is 256 times a byte. */
export function bilinear(corners: number, across: number, down: number): number {
  const rows =
    Math.imul(corners & 0xff00ff, 256 - across) + Math.imul((corners >>> 8) & 0xff00ff, across);
  const upper = rows & 0xffff;
  return upper + (Math.imul((rows >>> 16) - upper, down) >> 8);
}

/** A straight line over a tile, in texels. One is kept and aimed again for each row. */
export class Walk {
  #u = 0;
  #v = 0;
  #stepU = 0;
  #stepV = 0;

  /** 16.16 fixed point, where overflow is the wrap. */
  aim(u: number, v: number, stepU: number, stepV: number): this {
    this.#u = (u * 65536) | 0;
    this.#v = (v * 65536) | 0;
    this.#stepU = (stepU * 65536) | 0;
    this.#stepV = (stepV * 65536) | 0;
    return this;
  }

  /** The hottest loop in the game. `fine` comes from `enlarge`. */
  addFineTo(sums: Int32Array, fine: Int8Array, weight: number): void {
    const gain = (weight * 128) | 0;
    const stepU = this.#stepU | 0;
    const stepV = this.#stepV | 0;
    let u = this.#u | 0;
    let v = this.#v | 0;
    for (let cell = 0; cell < sums.length; cell++) {
      sums[cell] += Math.imul(fine[((v >> 6) & 0x3fe00) | ((u >> 15) & 0x1ff)], gain);
      u = (u + stepU) | 0;
      v = (v + stepV) | 0;
    }
  }

  addTo(sums: Int32Array, { bits, corners }: PackedTile, weight: number): void {
    const mask = (1 << bits) - 1;
    const gain = (weight * 256) | 0;
    const stepU = this.#stepU | 0;
    const stepV = this.#stepV | 0;
    let u = this.#u | 0;
    let v = this.#v | 0;
    for (let cell = 0; cell < sums.length; cell++) {
      const word = corners[(((v >> 16) & mask) << bits) | ((u >> 16) & mask)];
      sums[cell] += Math.imul(bilinear(word, (u >> 8) & 255, (v >> 8) & 255) - 32768, gain) >> 9;
      u = (u + stepU) | 0;
      v = (v + stepV) | 0;
    }
  }
}
