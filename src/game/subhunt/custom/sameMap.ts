import { areEqual } from '../../core/bytes';
import { readPicture } from '../levels/pictures/readPicture';

/** Whether two files have the same pixels, though one may be a PNG and the other a PCX. */
export function isSameMap(one: Uint8Array, other: Uint8Array): boolean {
  if (areEqual(one, other)) {
    return true;
  }
  const [first, second] = [one, other].map(readPicture);
  return first.width === second.width && areEqual(first.colours, second.colours);
}
