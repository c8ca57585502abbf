// Changes to a ship that reach beyond one property.
import { pointAt } from '../../core/geometry';
import { fold } from '../levels/spelling';
import { VESSELS } from '../sim/vessels';
import type { Change, Present } from './changes';
import { groundFor, isVessel } from './figures';
import { nearestFree } from './map/ground';
import { spellText } from './spell';
import { withBlock, withProperty, withTiles } from './textEdits';
import { blockId, isSentBy, type Thing } from './things';

const FIRST_PATROL_TILES = 25;
const USUAL_REINFORCEMENT = 'speedboat';

export function canMove({ figure }: Thing): boolean {
  return isVessel(figure) && VESSELS[figure].kind !== 'fixture';
}

/** The ship's reinforcements follow it to its new name. */
export function rename(present: Present, { written, name: old }: Thing, name: string): Change {
  if (!written) {
    return {};
  }
  const followers = present.syntax.blocks.flatMap((block, index) =>
    isSentBy(block, old) ? [index] : [],
  );
  // An empty name still ties them to it while the author types the next.
  const spelling = name === '' && followers.length === 0 ? null : spellText(name);
  let text = withProperty(present.text, written.index, 'name', spelling);
  for (const index of followers) {
    text = withProperty(text, index, 'source', spelling);
  }
  return { text };
}

/** A patrol counts only for a ship that has no other state, so that goes. */
export function addPatrol({ text, picture }: Present, ship: Thing): Change {
  const { written, tile, heading, figure } = ship;
  if (!written || !tile) {
    return {};
  }
  const { x, y } = pointAt({ x: tile.column, y: tile.row }, heading ?? 0, FIRST_PATROL_TILES);
  const farTile = nearestFree(picture, { column: x, row: y }, groundFor(figure)) ?? tile;
  const stateless = withProperty(text, written.index, 'state', null);
  return { text: withTiles(stateless, written.index, 'patrol', [farTile]) };
}

export function removePatrol({ text }: Present, { written }: Thing): Change {
  return written ? { text: withProperty(text, written.index, 'patrol', null) } : {};
}

function unusedName({ things }: Present, stem: string): string {
  const taken = new Set(things.map(({ name }) => fold(name ?? '')));
  let number = 1;
  while (taken.has(fold(`${stem} ${number}`))) {
    number++;
  }
  return `${stem} ${number}`;
}

/** A source needs a name. One that has none is called `stem` and a number. */
export function addReinforcement(present: Present, source: Thing, stem: string): Change {
  const name = source.name ?? unusedName(present, stem);
  const named = source.name === null ? rename(present, source, name).text : undefined;
  const spellings = { class: USUAL_REINFORCEMENT, source: spellText(name) };
  const { text, index } = withBlock(named ?? present.text, 'reinforcement', spellings);
  return { text, selectedId: blockId(index) };
}
