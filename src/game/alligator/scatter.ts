/** A well-mixed number from 0 up to 1 for a pair of whole numbers. */
export function scatter(column: number, row: number, salt = 0): number {
  let mixed = Math.imul(column, 0x27d4eb2d) ^ Math.imul(row + salt * 7919, 0x165667b1);
  mixed = Math.imul(mixed ^ (mixed >>> 15), 0x85ebca6b);
  mixed = Math.imul(mixed ^ (mixed >>> 13), 0xc2b2ae35);
  return ((mixed ^ (mixed >>> 16)) >>> 0) / 2 ** 32;
}
