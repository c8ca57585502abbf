// Where a text in quotes ends. It may hold quotes of its own, and a word processor may have curled
// any of them in any country's way, so a mark's shape does not tell whether it opens or closes.

export const QUOTE = /["“”„‟«»]/;

/** A quote, with the `=` that shows it to open a value or the `;` that shows it to close one. */
const QUOTE_IN_PLACE = new RegExp(`(=\\s*)?(${QUOTE.source})(?=(\\s*;)?)`, 'g');

/**
 * The index of the quote that closes the one at `start`, or null. It is the first that has a `;`
 * after it and whole pairs before it; failing that, the first with a `;`; failing that, the first.
 */
export function findClosingQuote(source: string, start: number): number | null {
  const isStraight = source[start] === '"';
  let first: number | null = null;
  let firstBeforeSemicolon: number | null = null;
  let innerQuotes = 0;
  QUOTE_IN_PLACE.lastIndex = start + 1;
  for (let match = QUOTE_IN_PLACE.exec(source); match; match = QUOTE_IN_PLACE.exec(source)) {
    const [spelling, equals, quote, semicolon] = match;
    const index = match.index + spelling.length - 1;
    if (equals && !semicolon) {
      break;
    }
    if (semicolon) {
      firstBeforeSemicolon ??= index;
    }
    if ((quote === '"') === isStraight) {
      if (semicolon && innerQuotes % 2 === 0) {
        return index;
      }
      first ??= index;
      innerQuotes++;
    }
  }
  return firstBeforeSemicolon ?? first;
}

/** How a text is wrapped and indented is the editor's doing; only an empty line is the author's. */
export function unwrap(text: string): string {
  return text
    .normalize()
    .trim()
    .replace(/\s+/g, (space) => (space.split(/\r\n|\r|\n/).length > 2 ? '\n\n' : ' '));
}
