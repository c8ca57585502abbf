// Every block of the language, with what each of its properties takes. The readers and the editor's
// forms both go by these tables.
import { DIFFICULTY_IDS } from '../../core/difficulty';
import { DUTIES, POWERUP_CLASSES } from '../sim/kinds';
import { CLIMATE_IDS, LIGHT_IDS } from '../sim/level';
import { VESSEL_CLASSES } from '../sim/vessels';
import { type WeaponId, WEAPONS } from '../sim/weapons';
import { WEATHER_IDS } from '../sim/weather';
import { MAX_VESSELS } from './limits';

export interface Amount<Usual extends number | null = number | null> {
  kind: 'number';
  least: number;
  most: number;
  isWhole: boolean;
  /** What holds where a level does not say. */
  usual: Usual;
}

export interface Choice<Word extends string = string> {
  kind: 'word';
  words: readonly Word[];
  usual?: Word;
}

export type Term =
  | Amount
  | Choice
  | { kind: 'words'; words: readonly string[] }
  | { kind: 'text' | 'wording' | 'tile' | 'line' | 'direction' };

function amount<Usual extends number | null>(
  least: number,
  most: number,
  usual: Usual,
): Amount<Usual> {
  return { kind: 'number', least, most, isWhole: false, usual };
}

function count(least: number, most: number, usual: number): Amount<number> {
  return { ...amount(least, most, usual), isWhole: true };
}

function rounds(weapon: WeaponId, usual: number): Amount<number> {
  return count(0, WEAPONS[weapon].rackSize, usual);
}

function choice<const Word extends string>(words: readonly Word[], usual?: Word): Choice<Word> {
  return { kind: 'word', words, usual };
}

const DAY_SECONDS = 86_400;

const TEXT = { kind: 'text' } as const;
const WORDING = { kind: 'wording' } as const;
const TILE = { kind: 'tile' } as const;
const DIRECTION = { kind: 'direction' } as const;
const DIFFICULTIES = { kind: 'words', words: DIFFICULTY_IDS } as const;
const PERCENT = amount(0, 100, 100);
const KNOTS = amount(0, 120, null);
const FUSE_SECONDS = amount(1, DAY_SECONDS, null);
/** Usually so close that the fuses overlap and no boat slips between. */
const SPACING_TILES = amount(1, 100, 2);
const BUILDING = { location: TILE, difficulty: DIFFICULTIES };

/** The properties that stand outside any block. */
export const HEADER_TERMS = {
  map: TEXT,
  title: WORDING,
  briefing: WORDING,
  light: choice(LIGHT_IDS, 'noon'),
  weather: choice(WEATHER_IDS, 'clear'),
  climate: choice(CLIMATE_IDS, 'temperate'),
  civilianlimit: count(1, MAX_VESSELS, 2),
} satisfies Record<string, Term>;

export const BLOCK_TERMS = {
  submarine: {
    location: TILE,
    vector: DIRECTION,
    fuel: PERCENT,
    battery: PERCENT,
    air: PERCENT,
    dumb: rounds('dumb', 14),
    homing: rounds('homing', 4),
    decoy: rounds('decoy', 2),
    stinger: rounds('stinger', 6),
    cruise: rounds('cruise', 1),
  },
  ship: {
    class: choice(VESSEL_CLASSES),
    name: TEXT,
    location: TILE,
    vector: DIRECTION,
    maxspeed: KNOTS,
    state: choice(DUTIES),
    patrol: TILE,
    difficulty: DIFFICULTIES,
  },
  reinforcement: {
    class: choice(VESSEL_CLASSES),
    source: TEXT,
    location: TILE,
    every: amount(1, DAY_SECONDS, 60),
    limit: count(1, MAX_VESSELS, 4),
    when: choice(['always', 'spotted'], 'always'),
    state: choice(DUTIES),
    maxspeed: KNOTS,
    difficulty: DIFFICULTIES,
  },
  powerup: {
    class: choice(POWERUP_CLASSES),
    location: TILE,
    vector: DIRECTION,
    difficulty: DIFFICULTIES,
  },
  mine: { location: TILE, fuse: FUSE_SECONDS, difficulty: DIFFICULTIES },
  minestring: {
    location: { kind: 'line' },
    spacing: SPACING_TILES,
    fuse: FUSE_SECONDS,
    difficulty: DIFFICULTIES,
  },
  pillbox: BUILDING,
  lighthouse: BUILDING,
} satisfies Record<string, Record<string, Term>>;

export type BlockName = keyof typeof BLOCK_TERMS;

export function isBlockName(name: string): name is BlockName {
  return Object.hasOwn(BLOCK_TERMS, name);
}
