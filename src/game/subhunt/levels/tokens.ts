import { type Advice, InputError } from '../../core/inputError';
import { findClosingQuote, QUOTE } from './quotedText';

export interface Position {
  line: number;
  column: number;
}

export interface Token {
  kind: 'word' | 'number' | 'text' | 'key' | 'mark' | 'end';
  /** Words are in lower case, texts have lost their quotes, and keys their `@`. */
  value: string;
  at: Position;
  /** Just after its last character. */
  end: Position;
}

interface Match {
  kind: Token['kind'] | 'space';
  spelling: string;
}

const PATTERNS: readonly [Match['kind'], RegExp][] = [
  // Pasting brings invisible characters along, and DOS editors end a file with Ctrl+Z.
  ['space', new RegExp(`[\\s\\p{Cf}${String.fromCharCode(0x1a)}]+`, 'uy')],
  ['space', /\/\/[^\r\n]*/y],
  ['number', /[-+]?(\d+(\.\d+)?|\.\d+)/y],
  // No word of the language has `.` or `-`, but `north-east` can be corrected only if read whole.
  ['word', /\p{L}[\p{L}\p{M}\d_.-]*/uy],
  ['key', /@[\w.-]+/y],
  ['mark', /[{}=;(),]/y],
];

/** Habits from other languages. */
const ADVICE_ON: Partial<Record<string, Advice>> = {
  '#': { kind: 'comment' },
  '/': { kind: 'comment' },
  "'": { kind: 'doubleQuotes' },
  '‘': { kind: 'doubleQuotes' },
  '’': { kind: 'doubleQuotes' },
  '‚': { kind: 'doubleQuotes' },
  ':': { kind: 'didYouMean', values: { meant: '=' } },
  '[': { kind: 'didYouMean', values: { meant: '(' } },
  '–': { kind: 'didYouMean', values: { meant: '-' } },
  '−': { kind: 'didYouMean', values: { meant: '-' } },
};

function matchComment(source: string, index: number, at: Position): Match {
  const closing = source.indexOf('*/', index + 2);
  const spelling = source.slice(index, closing + 2);
  // Running on to the end of a later comment would drop the blocks between them in silence.
  if (closing < 0 || /\s\/\*(?!\/)/.test(spelling)) {
    throw new InputError('unclosedComment', {}, at);
  }
  return { kind: 'space', spelling };
}

function spellCharacter(code: number): string {
  const character = String.fromCodePoint(code);
  const number = code.toString(16).toUpperCase().padStart(4, '0');
  return /\p{C}/u.test(character) ? `U+${number}` : character;
}

function matchAt(source: string, index: number, at: Position): Match {
  if (QUOTE.test(source[index])) {
    const closing = findClosingQuote(source, index);
    if (closing === null) {
      throw new InputError('unclosedText', {}, at);
    }
    return { kind: 'text', spelling: source.slice(index, closing + 1) };
  }
  if (source.startsWith('/*', index)) {
    return matchComment(source, index, at);
  }
  for (const [kind, pattern] of PATTERNS) {
    pattern.lastIndex = index;
    const match = pattern.exec(source);
    if (match) {
      return { kind, spelling: match[0] };
    }
  }
  const found = spellCharacter(source.codePointAt(index) ?? 0);
  throw new InputError('unexpectedCharacter', { found }, at, ADVICE_ON[found]);
}

function valueOf({ kind, spelling }: Match): string {
  switch (kind) {
    case 'text':
      return spelling.slice(1, -1);
    case 'key':
      return spelling.slice(1);
    default:
      return spelling.toLowerCase();
  }
}

function positionAfter(at: Position, spelling: string): Position {
  const lines = spelling.split(/\r\n|\r|\n/);
  const lastLength = lines[lines.length - 1].length;
  return {
    line: at.line + lines.length - 1,
    column: (lines.length === 1 ? at.column : 1) + lastLength,
  };
}

/** Reads no further than it is asked to, so that the first fault in a file is the one reported. */
export function* tokenise(source: string): Generator<Token, Token> {
  let at = { line: 1, column: 1 };
  for (let index = 0; index < source.length;) {
    const match = matchAt(source, index, at);
    const end = positionAfter(at, match.spelling);
    if (match.kind !== 'space') {
      yield { kind: match.kind, value: valueOf(match), at, end };
    }
    index += match.spelling.length;
    at = end;
  }
  return { kind: 'end', value: '', at, end: at };
}
