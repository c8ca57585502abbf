// Vite loads this with its configuration, so it imports nothing of ours.
import { readFileSync } from 'node:fs';
import type { Plugin } from 'vite';

const LOCALE_FILE = /\/src\/locales\/[^/]+\/[^/]+\.json$/;

/** The decoder drops a byte order mark. A JSON file has zero bytes only as UTF-16. */
function decode(bytes: Uint8Array): string {
  const isBigEndian = bytes[0] === 0xfe || bytes[0] === 0;
  const wideEncoding = isBigEndian ? 'utf-16be' : 'utf-16le';
  return new TextDecoder(bytes.includes(0) ? wideEncoding : 'utf-8').decode(bytes);
}

function withoutBlanks(_key: string, value: unknown): unknown {
  return value === null || (typeof value === 'string' && value.trim() === '') ? undefined : value;
}

/** Takes every locale file that the check passes, and leaves blank strings to English. */
export const localeFiles: Plugin = {
  name: 'locale-files',
  enforce: 'pre',
  load(id) {
    if (!LOCALE_FILE.test(id)) {
      return null;
    }
    const source = decode(readFileSync(id));
    try {
      return JSON.stringify(JSON.parse(source.trim() || '{}', withoutBlanks));
    } catch {
      // Vite's own JSON reader then names the line.
      return source;
    }
  },
};
