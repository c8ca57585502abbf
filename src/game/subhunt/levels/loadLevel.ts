import { DIFFICULTY_IDS } from '../../core/difficulty';
import { inFile, InputError } from '../../core/inputError';
import { checkSize, decodeText } from '../../core/text';
import { CLIMATE_IDS, type Level, LIGHT_IDS, presentOn } from '../sim/level';
import { VESSELS } from '../sim/vessels';
import { WEATHER_IDS } from '../sim/weather';
import {
  readBuilding,
  readMine,
  readMineString,
  readPowerup,
  readShip,
  readSubmarine,
} from './blocks';
import { type MapContent, readMap } from './map';
import { readPng } from './png';
import { Properties } from './properties';
import { readReinforcement } from './reinforcements';
import { type Block, parseSyntax } from './syntax';

const MAX_TEXT_MEGABYTES = 1;
const MAX_VESSELS = 500;
/** A short text can string millions of mines. */
const MAX_MINES = 5000;
const DEFAULT_CIVILIAN_LIMIT = 2;

/** Gives the bytes of the level, or of a file beside it. */
export type ReadFile = (name: string) => Promise<Uint8Array>;

/** A level as its author made it, which is what a recording keeps. */
export interface LevelSource {
  text: string;
  map: Uint8Array;
}

export interface LoadedLevel {
  level: Level;
  source: LevelSource;
}

type Contents = MapContent &
  Pick<Level, 'ships' | 'reinforcements'> & { boat: Level['boat'] | null };

const BLOCKS: Record<string, (contents: Contents, block: Block) => void> = {
  submarine(contents, block) {
    if (contents.boat) {
      throw new InputError('repeated', { name: block.name }, block.at);
    }
    contents.boat = readSubmarine(block, contents.chart);
  },
  ship: ({ ships, chart }, block) => ships.push(readShip(block, chart)),
  reinforcement: ({ reinforcements, ships, chart }, block) =>
    reinforcements.push(readReinforcement(block, chart, ships)),
  powerup: ({ powerups, chart }, block) => powerups.push(readPowerup(block, chart)),
  mine: ({ mines, chart }, block) => mines.push(readMine(block, chart)),
  minestring: ({ mines, chart }, block) => mines.push(...readMineString(block, chart)),
  pillbox: ({ buildings, chart }, block) => buildings.push(readBuilding(block, chart, 'pillbox')),
  lighthouse: ({ buildings, chart }, block) =>
    buildings.push(readBuilding(block, chart, 'lighthouse')),
};

export function loadLevel(name: string, read: ReadFile): Promise<LoadedLevel> {
  return inFile(name, async () => {
    const bytes = await read(name);
    checkSize(bytes.length, MAX_TEXT_MEGABYTES);
    return readLevel(decodeText(bytes), read);
  });
}

export async function readLevel(text: string, read: ReadFile): Promise<LoadedLevel> {
  const syntax = parseSyntax(text);
  const header = new Properties(syntax.header, [
    'map',
    'title',
    'briefing',
    'light',
    'weather',
    'climate',
    'civilianlimit',
  ]);
  const setting = {
    title: header.wording('title'),
    briefing: header.wording('briefing'),
    light: header.choice('light', LIGHT_IDS, 'noon'),
    weather: header.choice('weather', WEATHER_IDS, 'clear'),
    climate: header.choice('climate', CLIMATE_IDS, 'temperate'),
    civilianLimit: header.wholeNumber(
      'civilianlimit',
      { least: 1, most: MAX_VESSELS },
      DEFAULT_CIVILIAN_LIMIT,
    ),
  };
  const mapName = header.text('map');
  const map = await inFile(mapName, () => read(mapName));
  const mapContent = await inFile(mapName, () => readMap(readPng(map)));

  const contents: Contents = { ...mapContent, ships: [], reinforcements: [], boat: null };
  // A reinforcement may name a ship that stands further down.
  const turn = (block: Block): number => (block.name === 'reinforcement' ? 1 : 0);
  for (const block of syntax.blocks.toSorted((one, other) => turn(one) - turn(other))) {
    if (!Object.hasOwn(BLOCKS, block.name)) {
      throw new InputError(
        'unknownBlock',
        { name: block.name, choices: Object.keys(BLOCKS).join(', ') },
        block.at,
      );
    }
    BLOCKS[block.name](contents, block);
    const arrivals = contents.reinforcements.reduce((sum, { limit }) => sum + limit, 0);
    if (contents.ships.length + arrivals > MAX_VESSELS) {
      throw new InputError('tooManyVessels', { most: MAX_VESSELS }, block.at);
    }
    if (contents.mines.length > MAX_MINES) {
      throw new InputError('tooManyMines', { most: MAX_MINES }, block.at);
    }
  }
  const { boat, ships } = contents;
  if (!boat) {
    throw new InputError('missing', { name: 'submarine', block: syntax.header.name });
  }
  for (const difficulty of DIFFICULTY_IDS) {
    if (!presentOn(difficulty, ships).some((ship) => VESSELS[ship.vessel].isEnemy)) {
      throw new InputError('noEnemies', { difficulty });
    }
  }
  return { level: { ...contents, ...setting, boat }, source: { text, map } };
}
