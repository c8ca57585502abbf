// The shape of a level's text: `name = value;` on its own or inside `name { ... }`.
import { InputError } from '../../core/inputError';
import { Cursor } from './cursor';
import type { Position, Token } from './tokens';

export interface Tile {
  column: number;
  row: number;
}

interface Word {
  word: string;
  at: Position;
}

export type Value =
  | { kind: 'number'; number: number }
  /** No property takes `2,5`, but only the property can tell a fraction from a tile. */
  | { kind: 'numbers' }
  | { kind: 'text'; text: string }
  | { kind: 'key'; key: string }
  | { kind: 'words'; words: Word[] }
  | { kind: 'tiles'; tiles: Tile[] };

export interface Property {
  name: string;
  at: Position;
  value: Value;
  valueAt: Position;
  valueEnd: Position;
  /** Just after its semicolon. */
  end: Position;
}

export interface Block {
  name: string;
  at: Position;
  properties: Property[];
  /** Just after its closing brace. */
  end: Position;
}

export interface Syntax {
  /** The properties that stand outside any block. */
  header: Block;
  blocks: Block[];
}

export function parseSyntax(source: string): Syntax {
  const cursor = new Cursor(source);
  const start = cursor.behind;
  const header: Block = { name: 'level', at: start, properties: [], end: start };
  const blocks: Block[] = [];
  while (cursor.peek().kind !== 'end') {
    if (cursor.sees('}')) {
      throw new InputError('strayBrace', {}, cursor.peek().at);
    }
    if (cursor.skip(';')) {
      continue;
    }
    const name = cursor.take('word', 'ship{…}');
    if (cursor.sees('{') || cursor.seesWordBefore('=')) {
      blocks.push(parseBlock(cursor, name));
    } else {
      header.properties.push(parseProperty(cursor, name));
    }
  }
  return { header, blocks };
}

function parseBlock(cursor: Cursor, { value: name, at }: Token): Block {
  const properties: Property[] = [];
  cursor.expect('{');
  while (!cursor.skip('}')) {
    if (cursor.peek().kind === 'end' || cursor.seesWordBefore('{')) {
      throw new InputError('unclosedBlock', { found: name, line: cursor.behind.line }, at);
    }
    if (!cursor.skip(';')) {
      properties.push(parseProperty(cursor, cursor.take('word', '}')));
    }
  }
  return { name, at, properties, end: cursor.behind };
}

/** Whether what comes next is plainly no part of the property at hand. */
function isPastProperty(cursor: Cursor): boolean {
  return (
    cursor.peek().kind === 'end' ||
    cursor.sees('}') ||
    cursor.seesWordBefore('=') ||
    cursor.seesWordBefore('{')
  );
}

function parseProperty(cursor: Cursor, { value: name, at }: Token): Property {
  cursor.expect('=');
  if (cursor.sees(';') || isPastProperty(cursor)) {
    throw new InputError('missingValue', { found: name }, cursor.behind);
  }
  const valueAt = cursor.peek().at;
  const value = parseValue(cursor);
  const valueEnd = cursor.behind;
  if (isPastProperty(cursor)) {
    throw new InputError('missingSemicolon', { found: name }, cursor.behind);
  }
  cursor.expect(';');
  return { name, at, value, valueAt, valueEnd, end: cursor.behind };
}

function parseValue(cursor: Cursor): Value {
  switch (cursor.peek().kind) {
    case 'number': {
      const numbers = parseList(cursor, ',', () => parseNumber(cursor));
      return numbers.length === 1 ? { kind: 'number', number: numbers[0] } : { kind: 'numbers' };
    }
    case 'text':
      return { kind: 'text', text: cursor.step().value };
    case 'key':
      return { kind: 'key', key: cursor.step().value };
    case 'word':
      return { kind: 'words', words: parseList(cursor, ',', () => parseWord(cursor)) };
    default:
      return { kind: 'tiles', tiles: parseList(cursor, 'to', () => parseTile(cursor)) };
  }
}

/** Takes `patrol boat` whole, so that the fault is the spelling and not a missing semicolon. */
function parseWord(cursor: Cursor): Word {
  const { value, at } = cursor.take('word', 'hard');
  const parts = [value];
  while (cursor.peek().kind === 'word' && !isPastProperty(cursor)) {
    parts.push(cursor.step().value);
  }
  return { word: parts.join(' '), at };
}

function parseList<T>(cursor: Cursor, separator: string, parseItem: () => T): T[] {
  const items = [parseItem()];
  let end = cursor.behind;
  while (cursor.skip(separator)) {
    if (isPastProperty(cursor)) {
      throw new InputError('unexpected', { expected: ';', found: separator }, end);
    }
    items.push(parseItem());
    end = cursor.behind;
  }
  return items;
}

function parseNumber(cursor: Cursor): number {
  return Number(cursor.take('number', '10').value);
}

function parseTile(cursor: Cursor): Tile {
  cursor.expect('(');
  const column = parseNumber(cursor);
  cursor.expect(',');
  const row = parseNumber(cursor);
  cursor.expect(')');
  return { column, row };
}
