// How values are written in a level's text.
import { COMPASS } from '../levels/properties';
import { unwrap } from '../levels/quotedText';
import type { Tile } from '../levels/syntax';

export const COMPASS_STEP_DEGREES = 360 / COMPASS.length;

export function spellTiles(...tiles: Tile[]): string {
  return tiles.map(({ column, row }) => `(${column},${row})`).join(' to ');
}

export function spellDirection(degrees: number): string {
  return COMPASS[degrees / COMPASS_STEP_DEGREES] ?? String(degrees);
}

/**
 * The language has no escapes. A quote after `=` would begin a new text and one before `;` could
 * end this one, so those become apostrophes. The opening quote must not stand before `;` either.
 */
export function spellText(text: string): string {
  const safe = text
    .replace(/(=\s*)["“”„‟«»]/g, "$1'")
    .replace(/["“”„‟«»](?=\s*;)/g, "'")
    .replace(/^(\s*);/, '$1,');
  return `"${safe}"`;
}

/** What the language reads back from a text that was spelt here. */
export function meaningOf(text: string): string {
  return unwrap(spellText(text).slice(1, -1));
}
