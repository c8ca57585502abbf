// JSON as a short text that can stand in a link: deflated, then base64url.
import { deflateSync, Inflate, strToU8 } from 'fflate';
import { joinBytes } from './bytes';
import { readJson } from './envelope';
import { InputError } from './inputError';
import { checkSize, fromBase64, MAX_FILE_MEGABYTES, toBase64 } from './text';

/** Deflate swells by a thousand at most, so the limit is passed by little before it is noticed. */
const SLICE_BYTES = 1024;

export function pack(data: object): string {
  return toBase64(deflateSync(strToU8(JSON.stringify(data)), { level: 9 }))
    .replaceAll('+', '-')
    .replaceAll('/', '_')
    .replaceAll('=', '');
}

function inflate(bytes: Uint8Array): Uint8Array {
  const parts: Uint8Array[] = [];
  let size = 0;
  const inflater = new Inflate((part) => {
    size += part.length;
    checkSize(size, MAX_FILE_MEGABYTES);
    parts.push(part);
  });
  for (let start = 0; start < bytes.length; start += SLICE_BYTES) {
    inflater.push(bytes.subarray(start, start + SLICE_BYTES), start + SLICE_BYTES >= bytes.length);
  }
  return joinBytes(parts);
}

/** Mail programs wrap a long link and end it with the sentence's full stop; both are forgiven. */
export function unpack(text: string): unknown {
  const letters = text.replace(/\s/g, '').replace(/[.,;)>]{1,3}$/, '');
  try {
    return readJson(inflate(fromBase64(letters.replaceAll('-', '+').replaceAll('_', '/'))));
  } catch (error) {
    const isTooLarge = error instanceof InputError && error.problem === 'tooLarge';
    throw isTooLarge ? error : new InputError('brokenLink');
  }
}
