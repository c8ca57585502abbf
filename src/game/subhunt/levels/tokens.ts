import { InputError } from '../../core/inputError';

export interface Position {
  line: number;
  column: number;
}

export interface Token {
  kind: 'word' | 'number' | 'text' | 'mark' | 'end';
  /** Words are in lower case, and texts have lost their quotes. */
  value: string;
  at: Position;
}

/** Word processors curl quotes, and German ones put the first at the bottom. */
const QUOTE = /["“”„]/;

const PATTERNS: readonly [Token['kind'] | 'space', RegExp][] = [
  ['space', /\s+|\/\/[^\r\n]*|\/\*[^]*?\*\//y],
  ['number', /-?\d+(\.\d+)?/y],
  ['word', /\p{L}[\p{L}\d_]*/uy],
  ['text', /["“”„][^"“”„\r\n]*["“”]/y],
  ['mark', /[{}=;(),]/y],
];

function matchAt(
  source: string,
  index: number,
): { kind: Token['kind'] | 'space'; spelling: string } | null {
  for (const [kind, pattern] of PATTERNS) {
    pattern.lastIndex = index;
    const match = pattern.exec(source);
    if (match) {
      return { kind, spelling: match[0] };
    }
  }
  return null;
}

function positionAfter(at: Position, spelling: string): Position {
  const lines = spelling.split(/\r\n|\r|\n/);
  const lastLength = lines[lines.length - 1].length;
  return {
    line: at.line + lines.length - 1,
    column: (lines.length === 1 ? at.column : 1) + lastLength,
  };
}

export function tokenise(source: string): Token[] {
  const tokens: Token[] = [];
  let at = { line: 1, column: 1 };
  for (let index = 0; index < source.length;) {
    const match = matchAt(source, index);
    if (!match) {
      const found = JSON.stringify(source[index]).slice(1, -1);
      throw new InputError(
        QUOTE.test(source[index]) ? 'unclosedText' : 'unexpectedCharacter',
        { found },
        at,
      );
    }
    const { kind, spelling } = match;
    if (kind !== 'space') {
      tokens.push({
        kind,
        value: kind === 'text' ? spelling.slice(1, -1) : spelling.toLowerCase(),
        at,
      });
    }
    index += spelling.length;
    at = positionAfter(at, spelling);
  }
  tokens.push({ kind: 'end', value: '', at });
  return tokens;
}
