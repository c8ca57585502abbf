// Adds what a level's blocks place to what its map has placed.
import { InputError } from '../../core/inputError';
import type { Level } from '../sim/level';
import {
  readBuilding,
  readMine,
  readMineString,
  readPowerup,
  readShip,
  readSubmarine,
} from './blocks';
import { checkObjectCounts, checkVesselCount } from './limits';
import type { MapContent } from './map';
import { readReinforcement } from './reinforcements';
import { suggest } from './spelling';
import type { Block } from './syntax';
import type { Position } from './tokens';
import { type BlockName, isBlockName } from './vocabulary';
import type { Origins } from './winnable';

type Contents = MapContent &
  Pick<Level, 'ships' | 'reinforcements'> & { boat: Level['boat'] | null; origins: Origins };

function originOf({ properties, at }: Block): Position {
  return properties.find(({ name }) => name === 'location')?.valueAt ?? at;
}

const BLOCKS: Record<BlockName, (contents: Contents, block: Block) => void> = {
  submarine(contents, block) {
    if (contents.boat) {
      throw new InputError('repeated', { name: block.name }, block.at);
    }
    contents.boat = readSubmarine(block, contents.chart);
  },
  ship({ ships, chart, origins }, block) {
    const ship = readShip(block, chart);
    ships.push(ship);
    origins.set(ship, originOf(block));
  },
  reinforcement({ reinforcements, ships, chart, origins }, block) {
    const reinforcement = readReinforcement(block, chart, ships);
    reinforcements.push(reinforcement);
    origins.set(reinforcement, originOf(block));
  },
  powerup: ({ powerups, chart }, block) => powerups.push(readPowerup(block, chart)),
  mine: ({ mines, chart }, block) => mines.push(readMine(block, chart)),
  minestring: ({ mines, chart }, block) => mines.push(...readMineString(block, chart)),
  pillbox: ({ buildings, chart }, block) => buildings.push(readBuilding(block, chart, 'pillbox')),
  lighthouse: ({ buildings, chart }, block) =>
    buildings.push(readBuilding(block, chart, 'lighthouse')),
};

export function readContents(blocks: readonly Block[], map: MapContent): Contents {
  const contents: Contents = {
    ...map,
    powerups: [...map.powerups],
    mines: [...map.mines],
    buildings: [...map.buildings],
    ships: [],
    reinforcements: [],
    boat: null,
    origins: new Map(),
  };
  // A reinforcement may name a ship that stands further down.
  const turn = (block: Block): number => (block.name === 'reinforcement' ? 1 : 0);
  for (const block of blocks.toSorted((one, other) => turn(one) - turn(other))) {
    if (!isBlockName(block.name)) {
      const advice = suggest(block.name, Object.keys(BLOCKS));
      throw new InputError('unknownBlock', { found: block.name }, block.at, advice);
    }
    BLOCKS[block.name](contents, block);
    checkVesselCount(contents, block.at);
    checkObjectCounts(contents, block.at);
  }
  return contents;
}
