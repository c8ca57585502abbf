// The one reader of locale files, for the build, the check and the language screen.
import { type JSONPath, printParseErrorCode, visit } from 'jsonc-parser';
import { decodeText } from '../../game/core/text';
import type { Finding, FindingKind } from './findings';

/** Far deeper than any key, and far shallower than the parser's stack. */
const MAX_DEPTH = 20;

export interface Entry {
  key: string;
  text: string;
  line?: number;
}

export interface StringsFile {
  /** As messages name it. */
  file: string;
  entries: Entry[];
}

export type Reading = StringsFile | { fault: Finding };

const SYNTAX_FAULTS: Partial<Record<ReturnType<typeof printParseErrorCode>, FindingKind>> = {
  CommaExpected: 'missingComma',
  ColonExpected: 'missingColon',
  PropertyNameExpected: 'strayComma',
  CloseBraceExpected: 'unclosedBrace',
  EndOfFileExpected: 'afterEnd',
  UnexpectedEndOfString: 'unclosedText',
  InvalidCommentToken: 'comment',
  InvalidEscapeCharacter: 'badCharacter',
  InvalidUnicode: 'badCharacter',
  InvalidCharacter: 'badCharacter',
};

/** Ends the parse at the first fault, since the later ones mostly follow from it. */
class Stop extends Error {
  readonly fault: Omit<Finding, 'file'>;

  constructor(kind: FindingKind, lineIndex: number, columnIndex: number, key?: string) {
    super(kind);
    this.fault = { kind, key, line: lineIndex + 1, column: columnIndex + 1 };
  }
}

function parseEntries(source: string): Entry[] {
  const entries: Entry[] = [];
  const paths = new Set<string>();
  const notText = (path: JSONPath, line: number, column: number): Stop =>
    new Stop(path.length === 0 ? 'notObject' : 'notText', line, column, path.join('.'));
  visit(
    source,
    {
      onObjectProperty(name, _offset, _length, line, column, pathOf) {
        const path = [...pathOf(), name];
        const key = path.join('.');
        if (path.length > MAX_DEPTH) {
          throw new Stop('notText', line, column, key);
        }
        if (paths.has(key)) {
          throw new Stop('repeated', line, column, key);
        }
        paths.add(key);
      },
      onArrayBegin(_offset, _length, line, column, pathOf) {
        throw notText(pathOf(), line, column);
      },
      onLiteralValue(value: unknown, _offset, _length, line, column, pathOf) {
        const path = pathOf();
        // Translation tools write null for a string that is not done yet.
        const text = value ?? '';
        if (typeof text !== 'string' || path.length === 0) {
          throw notText(path, line, column);
        }
        entries.push({ key: path.join('.'), text, line: line + 1 });
      },
      onError(code, _offset, _length, line, column) {
        throw new Stop(SYNTAX_FAULTS[printParseErrorCode(code)] ?? 'needsQuotes', line, column);
      },
    },
    { disallowComments: true },
  );
  return entries;
}

export function readStrings(file: string, bytes: Uint8Array): Reading {
  // Only UTF-16 has zero bytes. Windows' code pages cannot be told apart, so they are refused.
  const source = bytes.includes(0) ? decodeText(bytes) : new TextDecoder().decode(bytes);
  if (source.trim() === '') {
    return { file, entries: [] };
  }
  const undecodedLine = source.split('\n').findIndex((line) => line.includes('\ufffd'));
  if (undecodedLine >= 0) {
    return { fault: { kind: 'encoding', file, line: undecodedLine + 1 } };
  }
  try {
    return { file, entries: parseEntries(source) };
  } catch (error) {
    if (error instanceof Stop) {
      return { fault: { ...error.fault, file } };
    }
    throw error;
  }
}

export function isBlank({ text }: Entry): boolean {
  return text.trim() === '';
}
