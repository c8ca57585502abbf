// Undoes a PNG's compression: first zlib's, then the filter of each row.
import { Unzlib } from 'fflate';
import { joinBytes } from '../../../core/bytes';
import { InputError } from '../../../core/inputError';

/** Deflate packs about a thousand to one at best, so one sip unpacks to 4 MB at most. */
const SIP_BYTES = 4096;

/** Stops once it has `byteCount` bytes, however many more the file would unpack to. */
export function inflate(parts: Uint8Array[], byteCount: number): Uint8Array {
  const bytes = new Uint8Array(byteCount);
  let filled = 0;
  const stream = new Unzlib((piece) => {
    const needed = piece.subarray(0, byteCount - filled);
    bytes.set(needed, filled);
    filled += needed.length;
  });
  const packed = joinBytes(parts);
  try {
    for (let start = 0; start < packed.length && filled < byteCount; start += SIP_BYTES) {
      stream.push(packed.subarray(start, start + SIP_BYTES), start + SIP_BYTES >= packed.length);
    }
  } catch {
    throw new InputError('damagedMap');
  }
  if (filled < byteCount) {
    throw new InputError('damagedMap');
  }
  return bytes;
}

function paeth(left: number, above: number, corner: number): number {
  const toLeft = Math.abs(above - corner);
  const toAbove = Math.abs(left - corner);
  const toCorner = Math.abs(left + above - 2 * corner);
  if (toLeft <= toAbove && toLeft <= toCorner) {
    return left;
  }
  return toAbove <= toCorner ? above : corner;
}

/** Each filter, by its number, stores a byte as its difference from this guess. */
const GUESSES: readonly (typeof paeth)[] = [
  () => 0,
  (left) => left,
  (_, above) => above,
  (left, above) => (left + above) >> 1,
  paeth,
];

/** Restores a row in place, and returns it without the filter's number that leads it. */
export function unfilter(stored: Uint8Array, above: Uint8Array, pixelBytes: number): Uint8Array {
  const guess = GUESSES.at(stored[0]);
  if (!guess) {
    throw new InputError('damagedMap');
  }
  const row = stored.subarray(1);
  for (let index = 0; index < row.length; index++) {
    const back = index - pixelBytes;
    row[index] +=
      back < 0 ? guess(0, above[index], 0) : guess(row[back], above[index], above[back]);
  }
  return row;
}
