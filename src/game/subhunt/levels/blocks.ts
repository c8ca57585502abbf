// What each kind of block in a level's text means.
import { type Difficulty, DIFFICULTY_IDS } from '../../core/difficulty';
import { distanceBetween } from '../../core/geometry';
import { InputError } from '../../core/inputError';
import { lerp } from '../../core/maths';
import { type Chart, isLand, TILE_METRES } from '../sim/chart';
import { type BuildingClass, DUTIES, type Duty } from '../sim/kinds';
import {
  type BuildingPlan,
  type Level,
  type MinePlan,
  type PowerupPlan,
  type ShipPlan,
} from '../sim/level';
import { type VesselClass, VESSELS } from '../sim/vessels';
import type { VesselType } from '../sim/vesselType';
import { type Ground, Properties } from './properties';
import { oneOf } from './spelling';
import type { Block } from './syntax';
import { BLOCK_TERMS } from './vocabulary';

export function difficultiesOf(properties: Properties): readonly Difficulty[] {
  return properties.has('difficulty')
    ? properties.choices('difficulty', DIFFICULTY_IDS)
    : DIFFICULTY_IDS;
}

export const POSSIBLE_DUTIES: Record<VesselType['kind'], readonly Duty[]> = {
  ship: DUTIES,
  creature: DUTIES,
  fixture: ['parked'],
  aircraft: DUTIES.filter((duty) => duty !== 'parked' && duty !== 'rotating'),
};

export function groundOf(vessel: VesselClass): Ground {
  return VESSELS[vessel].kind === 'aircraft' ? 'any' : 'water';
}

export function dutyOf(properties: Properties, vessel: VesselClass): Duty {
  const { kind, duty: byClass } = VESSELS[vessel];
  const usual = properties.has('patrol') ? 'patrolling' : byClass;
  const duty = properties.choice('state', { words: DUTIES, usual });
  if (!POSSIBLE_DUTIES[kind].includes(duty)) {
    const at = properties.placeOf(properties.has('state') ? 'state' : 'patrol');
    throw new InputError('impossibleState', { vessel, duty }, at, oneOf(POSSIBLE_DUTIES[kind]));
  }
  return duty;
}

export function readSubmarine(block: Block, chart: Chart): Level['boat'] {
  const terms = BLOCK_TERMS.submarine;
  const properties = new Properties(block, terms);
  const rounds = {
    dumb: properties.number('dumb', terms.dumb),
    homing: properties.number('homing', terms.homing),
    decoy: properties.number('decoy', terms.decoy),
    stinger: properties.number('stinger', terms.stinger),
    cruise: properties.number('cruise', terms.cruise),
  };
  return {
    ...properties.point('location', chart, 'water'),
    heading: properties.direction('vector'),
    fuel: properties.number('fuel', terms.fuel),
    battery: properties.number('battery', terms.battery),
    air: properties.number('air', terms.air),
    rounds,
  };
}

export function readShip(block: Block, chart: Chart): ShipPlan {
  const terms = BLOCK_TERMS.ship;
  const properties = new Properties(block, terms);
  const vessel = properties.choice('class', terms.class);
  const ground = groundOf(vessel);
  return {
    vessel,
    name: properties.has('name') ? properties.prose('name') : null,
    ...properties.point('location', chart, ground),
    heading: properties.direction('vector'),
    maxKnots: properties.number('maxspeed', terms.maxspeed),
    duty: dutyOf(properties, vessel),
    patrolTo: properties.has('patrol') ? properties.point('patrol', chart, ground) : null,
    difficulties: difficultiesOf(properties),
  };
}

export function readPowerup(block: Block, chart: Chart): PowerupPlan {
  const terms = BLOCK_TERMS.powerup;
  const properties = new Properties(block, terms);
  // Levels of 1997 give a powerup a vector. It is checked, but a buoy looks the same from all sides.
  properties.direction('vector');
  return {
    powerup: properties.choice('class', terms.class),
    ...properties.point('location', chart, 'water'),
    difficulties: difficultiesOf(properties),
  };
}

export function readMine(block: Block, chart: Chart): MinePlan {
  const terms = BLOCK_TERMS.mine;
  const properties = new Properties(block, terms);
  return {
    ...properties.point('location', chart, 'water'),
    fuseSeconds: properties.number('fuse', terms.fuse),
    difficulties: difficultiesOf(properties),
  };
}

/** A string may be drawn across land; it has no mines there. */
export function readMineString(block: Block, chart: Chart): MinePlan[] {
  const terms = BLOCK_TERMS.minestring;
  const properties = new Properties(block, terms);
  const [from, to] = properties.line('location', chart);
  const spacing = properties.number('spacing', terms.spacing) * TILE_METRES;
  const gaps = Math.ceil(distanceBetween(from, to) / spacing);
  const fuseSeconds = properties.number('fuse', terms.fuse);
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
  const properties = new Properties(block, BLOCK_TERMS[building]);
  return {
    building,
    ...properties.point('location', chart, 'land'),
    difficulties: difficultiesOf(properties),
  };
}
