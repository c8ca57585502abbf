// Reads a block's values without judging them, so that a block with a fault can still be shown.
import { wrapDegrees } from '../../core/maths';
import { COMPASS } from '../levels/properties';
import { unwrap } from '../levels/quotedText';
import type { Block, Tile, Value } from '../levels/syntax';
import { COMPASS_STEP_DEGREES } from './spell';
import { propertyOf } from './textEdits';

function valueOf(block: Block, name: string): Value | undefined {
  return propertyOf(block, name)?.value;
}

export function numberIn(block: Block, name: string): number | null {
  const value = valueOf(block, name);
  return value?.kind === 'number' ? value.number : null;
}

export function textIn(block: Block, name: string): string | null {
  const value = valueOf(block, name);
  return value?.kind === 'text' ? unwrap(value.text) : null;
}

export function keyIn(block: Block, name: string): string | null {
  const value = valueOf(block, name);
  return value?.kind === 'key' ? value.key : null;
}

export function wordsIn<Word extends string>(
  block: Block,
  name: string,
  known: readonly Word[],
): Word[] {
  const value = valueOf(block, name);
  const written = value?.kind === 'words' ? value.words : [];
  return known.filter((each) => written.some(({ word }) => word === each));
}

export function tilesIn(block: Block, name: string): Tile[] {
  const value = valueOf(block, name);
  return value?.kind === 'tiles' ? value.tiles : [];
}

export function directionIn(block: Block, name: string): number {
  const [point = 'north'] = wordsIn(block, name, COMPASS);
  return wrapDegrees(numberIn(block, name) ?? COMPASS.indexOf(point) * COMPASS_STEP_DEGREES);
}
