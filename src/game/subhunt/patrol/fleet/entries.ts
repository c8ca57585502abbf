// A patrol as the blocks of its level text.
import { type Difficulty, DIFFICULTY_IDS } from '../../../core/difficulty';
import type { Point } from '../../../core/geometry';
import { tileOf } from '../land/paint';

/** Values are spelt as the level language has them. One that is undefined is left out. */
export interface Entry {
  block: string;
  properties: Record<string, string | number | undefined>;
}

/** Blocks that belong together, under a comment. */
export interface Passage {
  note: string;
  entries: Entry[];
}

export function spellPlace(point: Point): string {
  const { x, y } = tileOf(point);
  return `(${x},${y})`;
}

export function spellFrom(easiest: Difficulty): string | undefined {
  return easiest === 'easy'
    ? undefined
    : DIFFICULTY_IDS.slice(DIFFICULTY_IDS.indexOf(easiest)).join(',');
}

export function spellEntry({ block, properties }: Entry): string {
  const given = Object.entries(properties).filter(([, value]) => value !== undefined);
  return `${block}{ ${given.map(([name, value]) => `${name}=${value};`).join(' ')} }`;
}
