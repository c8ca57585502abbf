import { InputError } from '../../../core/inputError';
import { isPcx, readPcx } from './pcx';
import type { Picture } from './picture';
import { readPng } from './png';
import { isPng } from './pngChunks';

/** Goes by the bytes, since a file's name may say anything. */
export function readPicture(bytes: Uint8Array): Picture {
  if (isPng(bytes)) {
    return readPng(bytes);
  }
  if (isPcx(bytes)) {
    return readPcx(bytes);
  }
  throw new InputError('notPicture');
}
