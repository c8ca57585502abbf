// Each edit changes only the characters that it must, so an author's comments and layout stay.
import { type Block, parseSyntax, type Property, type Tile } from '../levels/syntax';
import { type Position, tokenise } from '../levels/tokens';
import { lineEndOf, offsetOf } from './positions';
import { spellTiles } from './spell';

/** A block by its index, or what stands outside any block. */
export type Owner = number | 'header';

const BLANK_TO_LINE_END = /^[ \t]*(\r\n|\r|\n|$)/;
const COMMENT_TO_LINE_END = /^[ \t]*(\/\/[^\r\n]*)?(?=[\r\n]|$)/;

export function propertyOf({ properties }: Block, name: string): Property | undefined {
  return properties.find((property) => property.name === name);
}

function blockOf(text: string, owner: Owner): Block {
  const { header, blocks } = parseSyntax(text);
  return owner === 'header' ? header : blocks[owner];
}

function splice(text: string, start: number, end: number, inserted = ''): string {
  return text.slice(0, start) + inserted + text.slice(end);
}

/** Null where something else stands before it on its line. */
function indentOf(text: string, at: Position): string | null {
  const start = offsetOf(text, at);
  const before = text.slice(start - at.column + 1, start);
  return before.trim() === '' ? before : null;
}

/** Puts `words` on a new line where their neighbour has a line to itself, and beside it otherwise. */
function insertAfter(text: string, { at, end }: Block | Property, words: string): string {
  const indent = indentOf(text, at);
  const offset = offsetOf(text, end);
  const rest = COMMENT_TO_LINE_END.exec(text.slice(offset));
  if (indent === null || !rest) {
    return splice(text, offset, offset, ` ${words}`);
  }
  const lineEnd = offset + rest[0].length;
  return splice(text, lineEnd, lineEnd, lineEndOf(text) + indent + words);
}

/** Takes the line too, if nothing else is on it. */
function remove(text: string, { at, end }: Block | Property): string {
  const start = offsetOf(text, at);
  const stop = offsetOf(text, end);
  const indent = indentOf(text, at);
  if (indent === null) {
    return splice(text, text[start - 1] === ' ' ? start - 1 : start, stop);
  }
  const rest = BLANK_TO_LINE_END.exec(text.slice(stop));
  return rest
    ? splice(text, start - indent.length, stop + rest[0].length)
    : splice(text, start, text[stop] === ' ' ? stop + 1 : stop);
}

function setIn(text: string, block: Block, name: string, spelling: string): string {
  const property = propertyOf(block, name);
  if (property) {
    const { valueAt, valueEnd } = property;
    return splice(text, offsetOf(text, valueAt), offsetOf(text, valueEnd), spelling);
  }
  const words = `${name}=${spelling};`;
  const last = block.properties.at(-1);
  if (last) {
    return insertAfter(text, last, words);
  }
  const end = offsetOf(text, block.end);
  // A header with no property has no braces either, and ends where the text begins.
  return end === 0 ? words + lineEndOf(text) + text : splice(text, end - 1, end - 1, ` ${words} `);
}

/** With null for a spelling, it takes the property out. */
export function withProperty(
  text: string,
  owner: Owner,
  name: string,
  spelling: string | null,
): string {
  const block = blockOf(text, owner);
  if (spelling !== null) {
    return setIn(text, block, name, spelling);
  }
  const property = propertyOf(block, name);
  return property ? remove(text, property) : text;
}

/** Changes only the numbers, where the property already holds as many tiles. */
export function withTiles(text: string, owner: Owner, name: string, tiles: Tile[]): string {
  const block = blockOf(text, owner);
  const property = propertyOf(block, name);
  if (property?.value.kind !== 'tiles' || property.value.tiles.length !== tiles.length) {
    return setIn(text, block, name, spellTiles(...tiles));
  }
  const start = offsetOf(text, property.valueAt);
  const written = text.slice(start, offsetOf(text, property.valueEnd));
  const wanted = tiles.flatMap(({ column, row }) => [column, row]);
  const numbers = [...tokenise(written)].filter(({ kind }) => kind === 'number');
  return numbers.reduceRight((edited, { value, at, end }, index) => {
    const from = start + offsetOf(written, at);
    const to = start + offsetOf(written, end);
    return Number(value) === wanted[index] ? edited : splice(edited, from, to, `${wanted[index]}`);
  }, text);
}

/** A new block follows the last of its kind. The first of a kind begins a paragraph at the end. */
export function withBlock(
  text: string,
  name: string,
  spellings: Record<string, string>,
): { text: string; index: number } {
  const properties = Object.entries(spellings).map(([key, spelling]) => `${key}=${spelling};`);
  const words = `${name}{ ${properties.join(' ')} }`;
  const { blocks } = parseSyntax(text);
  const last = blocks.findLastIndex((block) => block.name === name);
  if (last >= 0) {
    return { text: insertAfter(text, blocks[last], words), index: last + 1 };
  }
  const lineEnd = lineEndOf(text);
  const endings = [lineEnd, lineEnd + lineEnd];
  const gap = lineEnd.repeat(endings.filter((ending) => !text.endsWith(ending)).length);
  return { text: text + gap + words + lineEnd, index: blocks.length };
}

/** The copy has the index after its original's. */
export function withCopyOfBlock(text: string, index: number): string {
  const block = blockOf(text, index);
  return insertAfter(text, block, text.slice(offsetOf(text, block.at), offsetOf(text, block.end)));
}

export function withoutBlock(text: string, index: number): string {
  return remove(text, blockOf(text, index));
}
