// What each kind of block in a level's text means.
import { type Difficulty, DIFFICULTY_IDS } from '../../core/difficulty';
import { distanceBetween } from '../../core/geometry';
import { InputError } from '../../core/inputError';
import { lerp } from '../../core/maths';
import { type Chart, isLand, TILE_METRES } from '../sim/chart';
import { type BuildingClass, DUTIES, type Duty, POWERUP_CLASSES, RESOURCES } from '../sim/kinds';
import {
  type BuildingPlan,
  type Level,
  type MinePlan,
  type PowerupPlan,
  type ShipPlan,
} from '../sim/level';
import { VESSEL_CLASSES, type VesselClass, VESSELS } from '../sim/vessels';
import type { VesselType } from '../sim/vesselType';
import { WEAPON_IDS, type WeaponId, WEAPONS } from '../sim/weapons';
import { type Ground, Properties } from './properties';
import { oneOf } from './spelling';
import type { Block } from './syntax';

const PERCENT = { least: 0, most: 100 };
export const KNOTS = { least: 0, most: 120 };
const FUSE_SECONDS = { least: 1, most: 86_400 };
const SPACING_TILES = { least: 1, most: 100 };

/** Close enough that the fuses overlap and no boat slips between. */
const DEFAULT_SPACING_TILES = 2;

const DEFAULT_ROUNDS: Record<WeaponId, number> = {
  dumb: 14,
  homing: 4,
  decoy: 2,
  stinger: 6,
  cruise: 1,
};

export function difficultiesOf(properties: Properties): readonly Difficulty[] {
  return properties.has('difficulty')
    ? properties.choices('difficulty', DIFFICULTY_IDS)
    : DIFFICULTY_IDS;
}

const POSSIBLE_DUTIES: Record<VesselType['kind'], readonly Duty[]> = {
  ship: DUTIES,
  creature: DUTIES,
  fixture: ['parked'],
  aircraft: DUTIES.filter((duty) => duty !== 'parked' && duty !== 'rotating'),
};

export function groundOf(vessel: VesselClass): Ground {
  return VESSELS[vessel].kind === 'aircraft' ? 'any' : 'water';
}

export function dutyOf(properties: Properties, vessel: VesselClass): Duty {
  const { kind, duty: usual } = VESSELS[vessel];
  const duty = properties.choice('state', DUTIES, properties.has('patrol') ? 'patrolling' : usual);
  if (!POSSIBLE_DUTIES[kind].includes(duty)) {
    const at = properties.placeOf(properties.has('state') ? 'state' : 'patrol');
    throw new InputError('impossibleState', { vessel, duty }, at, oneOf(POSSIBLE_DUTIES[kind]));
  }
  return duty;
}

export function readSubmarine(block: Block, chart: Chart): Level['boat'] {
  const properties = new Properties(block, ['location', 'vector', ...RESOURCES, ...WEAPON_IDS]);
  const rounds = { ...DEFAULT_ROUNDS };
  for (const weapon of WEAPON_IDS) {
    const range = { least: 0, most: WEAPONS[weapon].rackSize };
    rounds[weapon] = properties.wholeNumber(weapon, range, rounds[weapon]);
  }
  return {
    ...properties.point('location', chart, 'water'),
    heading: properties.direction('vector'),
    fuel: properties.number('fuel', PERCENT, 100),
    battery: properties.number('battery', PERCENT, 100),
    air: properties.number('air', PERCENT, 100),
    rounds,
  };
}

export function readShip(block: Block, chart: Chart): ShipPlan {
  const properties = new Properties(block, [
    'class',
    'name',
    'location',
    'vector',
    'maxspeed',
    'state',
    'patrol',
    'difficulty',
  ]);
  const vessel = properties.choice('class', VESSEL_CLASSES);
  const ground = groundOf(vessel);
  return {
    vessel,
    name: properties.has('name') ? properties.prose('name') : null,
    ...properties.point('location', chart, ground),
    heading: properties.direction('vector'),
    maxKnots: properties.number('maxspeed', KNOTS, null),
    duty: dutyOf(properties, vessel),
    patrolTo: properties.has('patrol') ? properties.point('patrol', chart, ground) : null,
    difficulties: difficultiesOf(properties),
  };
}

export function readPowerup(block: Block, chart: Chart): PowerupPlan {
  const properties = new Properties(block, ['class', 'location', 'vector', 'difficulty']);
  // Levels of 1997 give a powerup a vector. It is checked, but a buoy looks the same from all sides.
  properties.direction('vector');
  return {
    powerup: properties.choice('class', POWERUP_CLASSES),
    ...properties.point('location', chart, 'water'),
    difficulties: difficultiesOf(properties),
  };
}

export function readMine(block: Block, chart: Chart): MinePlan {
  const properties = new Properties(block, ['location', 'fuse', 'difficulty']);
  return {
    ...properties.point('location', chart, 'water'),
    fuseSeconds: properties.number('fuse', FUSE_SECONDS, null),
    difficulties: difficultiesOf(properties),
  };
}

/** A string may be drawn across land; it has no mines there. */
export function readMineString(block: Block, chart: Chart): MinePlan[] {
  const properties = new Properties(block, ['location', 'spacing', 'fuse', 'difficulty']);
  const [from, to] = properties.line('location', chart);
  const spacing = properties.number('spacing', SPACING_TILES, DEFAULT_SPACING_TILES) * TILE_METRES;
  const gaps = Math.ceil(distanceBetween(from, to) / spacing);
  const fuseSeconds = properties.number('fuse', FUSE_SECONDS, null);
  const difficulties = difficultiesOf(properties);
  return Array.from({ length: gaps + 1 }, (_, index) => index / Math.max(1, gaps))
    .map((share) => ({
      x: lerp(from.x, to.x, share),
      y: lerp(from.y, to.y, share),
      fuseSeconds,
      difficulties,
    }))
    .filter((mine) => !isLand(chart, mine));
}

export function readBuilding(block: Block, chart: Chart, building: BuildingClass): BuildingPlan {
  const properties = new Properties(block, ['location', 'difficulty']);
  return {
    building,
    ...properties.point('location', chart, 'land'),
    difficulties: difficultiesOf(properties),
  };
}
