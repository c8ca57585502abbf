// Everything that can be selected, whether a block of the text or a pixel of the map puts it there.
import { type Difficulty, DIFFICULTY_IDS } from '../../core/difficulty';
import { MARKERS } from '../levels/map';
import { endOfRun, type Picture } from '../levels/pictures/picture';
import { fold } from '../levels/spelling';
import type { Block, Syntax, Tile } from '../levels/syntax';
import { type BlockName, isBlockName } from '../levels/vocabulary';
import { POWERUP_CLASSES } from '../sim/kinds';
import { VESSEL_CLASSES } from '../sim/vessels';
import type { Figure } from './figures';
import { directionIn, textIn, tilesIn, wordsIn } from './values';

/** Just past all the limits together. A paint bucket can make millions. */
const MOST_MARKERS = 10_100;
/** Where a reinforcement with no location of its own is shown, in tiles from its source. */
const BESIDE_SOURCE_TILES = 6;

export interface Thing {
  id: string;
  /** Null for a pixel of the map. */
  written: { kind: BlockName; index: number; block: Block } | null;
  /** Null where the class is missing or misspelt. */
  figure: Figure | null;
  name: string | null;
  tile: Tile | null;
  /** The other end of a patrol or a string. */
  farTile: Tile | null;
  /** Where the ship is that sends a reinforcement. */
  sourceTile: Tile | null;
  /** Null for what cannot be turned. */
  heading: number | null;
  difficulties: readonly Difficulty[];
}

export function blockId(index: number): string {
  return `block-${index}`;
}

export function markerId({ column, row }: Tile): string {
  return `pixel-${column}-${row}`;
}

export function unwrittenThing(figure: Figure, tile: Tile): Thing {
  return {
    id: markerId(tile),
    written: null,
    figure,
    name: null,
    tile,
    farTile: null,
    sourceTile: null,
    heading: null,
    difficulties: DIFFICULTY_IDS,
  };
}

function figureOf(kind: BlockName, block: Block): Figure | null {
  switch (kind) {
    case 'ship':
    case 'reinforcement':
      return wordsIn(block, 'class', VESSEL_CLASSES).at(0) ?? null;
    case 'powerup':
      return wordsIn(block, 'class', POWERUP_CLASSES).at(0) ?? null;
    default:
      return kind;
  }
}

export function isSentBy(block: Block, name: string | null): boolean {
  const source = block.name === 'reinforcement' ? textIn(block, 'source') : null;
  return source !== null && name !== null && fold(source) === fold(name);
}

function sourceTileOf(block: Block, blocks: readonly Block[]): Tile | null {
  const source = blocks.find((each) => isSentBy(block, textIn(each, 'name')));
  return (source && tilesIn(source, 'location').at(0)) ?? null;
}

export function thingsInText({ blocks }: Syntax): Thing[] {
  return blocks.flatMap((block, index) => {
    const kind = block.name;
    if (!isBlockName(kind)) {
      return [];
    }
    const location = tilesIn(block, 'location');
    const sourceTile = kind === 'reinforcement' ? sourceTileOf(block, blocks) : null;
    const beside = sourceTile && { ...sourceTile, row: sourceTile.row + BESIDE_SOURCE_TILES };
    const difficulties = wordsIn(block, 'difficulty', DIFFICULTY_IDS);
    return {
      id: blockId(index),
      written: { kind, index, block },
      figure: figureOf(kind, block),
      name: textIn(block, 'name'),
      tile: location.at(0) ?? beside,
      farTile: (kind === 'minestring' ? location.at(1) : tilesIn(block, 'patrol').at(0)) ?? null,
      sourceTile,
      heading: kind === 'ship' || kind === 'submarine' ? directionIn(block, 'vector') : null,
      difficulties: difficulties.length > 0 ? difficulties : DIFFICULTY_IDS,
    };
  });
}

export function thingsInMap({ width, colours }: Picture): Thing[] {
  const things: Thing[] = [];
  for (let pixel = 0; pixel < colours.length && things.length < MOST_MARKERS;) {
    const marker = MARKERS.get(colours[pixel]);
    if (marker) {
      const tile = { column: pixel % width, row: Math.floor(pixel / width) };
      things.push(unwrittenThing(marker, tile));
    }
    pixel = marker ? pixel + 1 : endOfRun(colours, pixel);
  }
  return things;
}
