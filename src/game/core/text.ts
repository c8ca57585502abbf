import { InputError } from './inputError';

const BYTES_PER_MEGABYTE = 1024 * 1024;
/** Far more would overflow the stack. */
const ARGUMENTS_AT_ONCE = 8192;

export const MAX_FILE_MEGABYTES = 20;

export function checkSize(byteCount: number, megabytes: number): void {
  if (byteCount > megabytes * BYTES_PER_MEGABYTE) {
    throw new InputError('tooLarge', { megabytes });
  }
}

/** Reads text as editors save it: UTF-8 or UTF-16, with or without a byte order mark, or Windows' own. */
export function decodeText(bytes: Uint8Array): string {
  const [first, second] = bytes;
  if ((first === 0xff && second === 0xfe) || (first > 0 && second === 0)) {
    return new TextDecoder('utf-16le').decode(bytes);
  }
  if ((first === 0xfe && second === 0xff) || (first === 0 && second > 0)) {
    return new TextDecoder('utf-16be').decode(bytes);
  }
  try {
    return new TextDecoder('utf-8', { fatal: true }).decode(bytes);
  } catch {
    return new TextDecoder('windows-1252').decode(bytes);
  }
}

export function toBase64(bytes: Uint8Array): string {
  let binary = '';
  for (let start = 0; start < bytes.length; start += ARGUMENTS_AT_ONCE) {
    // Spreading the bytes would walk an iterator, which is several times slower.
    const codes = bytes.subarray(start, start + ARGUMENTS_AT_ONCE);
    binary += String(Reflect.apply(String.fromCharCode, null, codes));
  }
  return btoa(binary);
}

export function fromBase64(text: string): Uint8Array {
  const binary = atob(text);
  return new Uint8Array(binary.length).map((_, index) => binary.charCodeAt(index));
}
