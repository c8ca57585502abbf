// Colours a level's text a line at a time. Unlike the parser, it goes on past any fault.

type Shade = 'comment' | 'text' | 'number' | 'block' | 'property';
/** What is still open at the end of a line. */
export type Open = 'comment' | 'text' | null;

export interface Run {
  words: string;
  shade: Shade | null;
}

const QUOTES = '"“”„‟«»';
const TO_CLOSING_QUOTE = `.*?[${QUOTES}](?=\\s*;)`;
const CLOSERS = { comment: /^.*?\*\//s, text: new RegExp(`^${TO_CLOSING_QUOTE}`, 's') };
const PIECE = new RegExp(
  [
    '(?<comment>//.*|/\\*.*?\\*/)',
    '(?<openComment>/\\*.*)',
    `(?<text>[${QUOTES}]${TO_CLOSING_QUOTE}|@[\\w.-]+)`,
    `(?<openText>[${QUOTES}].*)`,
    '(?<number>\\d[\\d.]*)',
    '\\p{L}[\\p{L}\\d_]*(?=\\s*(?<mark>[{=])?)',
  ].join('|'),
  'gsu',
);

function shadeOf(groups: Partial<Record<string, string>>): Shade | null {
  if (groups.comment ?? groups.openComment) {
    return 'comment';
  }
  if (groups.text ?? groups.openText) {
    return 'text';
  }
  if (groups.mark) {
    return groups.mark === '{' ? 'block' : 'property';
  }
  return groups.number ? 'number' : null;
}

export function highlight(line: string, before: Open): { runs: Run[]; open: Open } {
  const closing = before && CLOSERS[before].exec(line);
  if (before && !closing) {
    return { runs: [{ words: line, shade: before }], open: before };
  }
  const runs: Run[] = closing ? [{ words: closing[0], shade: before }] : [];
  const rest = line.slice(closing?.[0].length ?? 0);
  let open: Open = null;
  let taken = 0;
  for (const { 0: words, index, groups = {} } of rest.matchAll(PIECE)) {
    const shade = shadeOf(groups);
    if (shade) {
      runs.push({ words: rest.slice(taken, index), shade: null }, { words, shade });
      taken = index + words.length;
    }
    if (groups.openComment ?? groups.openText) {
      open = groups.openComment ? 'comment' : 'text';
    }
  }
  runs.push({ words: rest.slice(taken), shade: null });
  return { runs, open };
}
