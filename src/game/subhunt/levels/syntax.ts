// The shape of a level's text: `name = value;` on its own or inside `name { ... }`.
import { InputError } from '../../core/inputError';
import { type Position, type Token, tokenise } from './tokens';

export interface Tile {
  column: number;
  row: number;
}

export type Value =
  | { kind: 'number'; number: number }
  | { kind: 'text'; text: string }
  | { kind: 'key'; key: string }
  | { kind: 'words'; words: string[] }
  | { kind: 'tiles'; tiles: Tile[] };

export interface Property {
  name: string;
  at: Position;
  value: Value;
  valueAt: Position;
}

export interface Block {
  name: string;
  at: Position;
  properties: Property[];
}

export interface Syntax {
  /** The properties that stand outside any block. */
  header: Block;
  blocks: Block[];
}

class Cursor {
  readonly #tokens: Iterator<Token, Token>;
  next: Token;

  constructor(source: string) {
    this.#tokens = tokenise(source);
    this.next = this.#tokens.next().value;
  }

  #step(): Token {
    const token = this.next;
    this.next = this.#tokens.next().value;
    return token;
  }

  /** Steps over the next token if it is this mark or word. */
  skip(value: string): boolean {
    const isThere = ['mark', 'word'].includes(this.next.kind) && this.next.value === value;
    if (isThere) {
      this.#step();
    }
    return isThere;
  }

  expect(mark: string): void {
    if (!this.skip(mark)) {
      this.fail(mark);
    }
  }

  take(kind: Token['kind'], example: string): Token {
    if (this.next.kind !== kind) {
      this.fail(example);
    }
    return this.#step();
  }

  fail(expected: string): never {
    const { kind, value, at } = this.next;
    throw new InputError(
      kind === 'end' ? 'unexpectedEnd' : 'unexpected',
      { expected, found: value },
      at,
    );
  }
}

export function parseSyntax(source: string): Syntax {
  const cursor = new Cursor(source);
  const header: Block = { name: 'level', at: { line: 1, column: 1 }, properties: [] };
  const blocks: Block[] = [];
  while (cursor.next.kind !== 'end') {
    const name = cursor.take('word', 'ship{…}');
    if (cursor.skip('{')) {
      blocks.push({ name: name.value, at: name.at, properties: parseBody(cursor) });
    } else {
      header.properties.push(parseProperty(cursor, name));
    }
  }
  return { header, blocks };
}

function parseBody(cursor: Cursor): Property[] {
  const properties: Property[] = [];
  while (!cursor.skip('}')) {
    properties.push(parseProperty(cursor, cursor.take('word', '}')));
  }
  cursor.skip(';');
  return properties;
}

function parseProperty(cursor: Cursor, name: Token): Property {
  cursor.expect('=');
  const valueAt = cursor.next.at;
  const value = parseValue(cursor);
  cursor.expect(';');
  return { name: name.value, at: name.at, value, valueAt };
}

function parseValue(cursor: Cursor): Value {
  switch (cursor.next.kind) {
    case 'number':
      return { kind: 'number', number: parseNumber(cursor) };
    case 'text':
      return { kind: 'text', text: cursor.take('text', '"…"').value };
    case 'key':
      return { kind: 'key', key: cursor.take('key', '@').value };
    case 'word':
      return {
        kind: 'words',
        words: parseList(cursor, ',', () => cursor.take('word', 'hard').value),
      };
    default:
      return { kind: 'tiles', tiles: parseList(cursor, 'to', () => parseTile(cursor)) };
  }
}

function parseList<T>(cursor: Cursor, separator: string, parseItem: () => T): T[] {
  const items = [parseItem()];
  while (cursor.skip(separator)) {
    items.push(parseItem());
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
