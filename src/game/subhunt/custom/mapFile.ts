import { toBase64 } from '../../core/text';
import { isPng } from '../levels/pictures/pngChunks';
import { readPicture } from '../levels/pictures/readPicture';
import { writePng } from '../levels/pictures/writePng';

/** In a link a PNG is far shorter than a PCX. */
export function asPng(map: Uint8Array): Uint8Array {
  return isPng(map) ? map : writePng(readPicture(map));
}

export function isSameMap(one: Uint8Array, other: Uint8Array): boolean {
  return toBase64(asPng(one)) === toBase64(asPng(other));
}
