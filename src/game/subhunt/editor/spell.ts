// How values are written in a level's text.
import type { Tile } from '../levels/syntax';

export function spellTile({ column, row }: Tile): string {
  return `(${column},${row})`;
}

/**
 * The language has no escapes. A quote after `=` would begin a new text and one before `;` could
 * end this one, so only those become apostrophes.
 */
export function spellText(text: string): string {
  const safe = text
    .replace(/(?<==\s*)["“”„‟«»]/g, "'")
    .replace(/["“”„‟«»](?=\s*;)/g, "'")
    .replace(/^(\s*);/, '$1,');
  return `"${safe}"`;
}
