// The state as a save must have it. The type checker keeps this in step with state.ts.
import * as z from 'zod/mini';
import { DIFFICULTY_IDS } from '../../core/difficulty';
import { RANDOM_WORDS } from '../../core/random';
import { within } from '../../core/within';
import { THROTTLE } from './boatSpec';
import {
  ATTACK_PHASES,
  BUILDING_CLASSES,
  DAMAGE_CATEGORIES,
  DUTIES,
  HARMS,
  POWERUP_CLASSES,
  SHIP_STATES,
  SONAR_MODES,
} from './kinds';
import type { State } from './state';
import { VESSEL_CLASSES } from './vessels';
import { CALIBRE_IDS, THROWN_IDS } from './vesselType';
import { WEAPON_IDS } from './weapons';

/** Wide enough for any map, and narrow enough that no loop over a distance runs for ever. */
const measure = within(-100_000, 100_000);
const amount = within(0, 100_000);
const whole = z.int();
const flag = z.boolean();
const percent = within(0, 100);
const point = { x: measure, y: measure };
const pose = { ...point, heading: measure };
const weapon = z.enum(WEAPON_IDS);
const category = z.enum(DAMAGE_CATEGORIES);

const boat = z.object({
  ...pose,
  fuel: percent,
  battery: percent,
  air: percent,
  speed: measure,
  throttle: whole.check(z.gte(0), z.lt(THROTTLE.length)),
  rudder: within(-1, 1),
  planes: within(-1, 1),
  depth: amount,
  depthOrder: z.nullable(z.enum(['deep', 'periscope'])),
  isDieselRunning: flag,
  resumesDiesel: flag,
  dieselDiveSeconds: amount,
  isSupercharged: flag,
  evasion: amount,
  sonar: z.enum(SONAR_MODES),
  bumpedAt: whole,
  stalledUntil: whole,
});

const ship = z.object({
  ...pose,
  id: whole,
  vessel: z.enum(VESSEL_CLASSES),
  name: z.nullable(z.string()),
  altitude: measure,
  speed: amount,
  topSpeed: amount,
  cruisingSpeed: amount,
  hitPoints: within(0, 100),
  duty: z.enum(DUTIES),
  state: z.enum(SHIP_STATES),
  phase: z.enum(ATTACK_PHASES),
  beganAt: whole,
  endsAt: whole,
  veersAt: whole,
  goal: z.nullable(z.object(point)),
  patrol: z.nullable(z.tuple([z.object(point), z.object(point)])),
  side: measure,
  wantedHeading: measure,
  wantedSpeed: amount,
  isDiving: flag,
  breathesAt: whole,
  huntedSeconds: amount,
  harassedAt: whole,
  heedlessUntil: whole,
  keenUntil: whole,
  looksAt: whole,
  seesBoat: flag,
  contact: z.nullable(z.object({ ...point, depth: amount, madeAt: whole, isDecoy: flag })),
  gunsReadyAt: z.array(whole),
  torpedoReadyAt: whole,
  dropReadyAt: whole,
  emfReadyAt: whole,
  throwReadyAt: whole,
});

const reinforcement = z.object({
  vessel: z.enum(VESSEL_CLASSES),
  maxKnots: z.nullable(within(0, 1000)),
  duty: z.enum(DUTIES),
  arrival: z.nullable(z.object(point)),
  when: z.enum(['always', 'spotted']),
  sourceId: whole,
  everyTicks: whole,
  ticksToGo: whole,
  left: within(0, 500),
});

const shot = z.object({
  ...pose,
  id: whole,
  weapon,
  travelled: amount,
  altitude: amount,
  guidance: z.enum(['none', 'homing', 'wandering', 'returning', 'straying']),
  rudder: within(-1, 1),
  targetId: z.nullable(whole),
  closest: z.nullable(z.object({ metres: amount, side: z.enum(['ahead', 'astern', 'wide']) })),
  isMissReported: flag,
});

export const stateSchema: z.ZodMiniType<State> = z.object({
  tick: whole.check(z.gte(0)),
  difficulty: z.enum(DIFFICULTY_IDS),
  random: z.object({ words: z.array(whole).check(z.length(RANDOM_WORDS)) }),
  nextId: whole,
  // A run that has ended is not saved.
  ending: z.null(),
  isGod: flag,
  sightMetres: amount,
  civilianLimit: amount,
  boat,
  periscope: z.object({
    angle: measure,
    degreesPerSecond: measure,
    spinTo: z.nullable(measure),
    lock: z.nullable(z.object({ id: whole, seconds: amount })),
  }),
  launcher: z.object({
    rack: weapon,
    rounds: z.record(weapon, amount),
    tube: z.nullable(weapon),
    loadedAt: whole,
    isAutomatic: flag,
    isHeldEmpty: flag,
    launchedAt: whole,
    wiredId: z.nullable(whole),
    isWatching: flag,
  }),
  damage: z.object({
    secondsToRepair: z.record(category, amount),
    selected: category,
    chosen: z.nullable(z.enum([...DAMAGE_CATEGORIES, 'nothing'])),
    isAutomatic: flag,
    lastHarm: z.nullable(z.enum(HARMS)),
  }),
  isSpotted: flag,
  warnedAt: z.record(z.string(), whole),
  distressAt: whole,
  hint: z.nullable(z.object(pose)),
  hintsAt: whole,
  ships: z.array(ship),
  reinforcements: z.array(reinforcement),
  buildings: z.array(
    z.object({
      ...point,
      id: whole,
      building: z.enum(BUILDING_CLASSES),
      hitPoints: within(0, 100),
      looksAt: whole,
      seesBoat: flag,
      gunReadyAt: whole,
    }),
  ),
  powerups: z.array(z.object({ ...point, id: whole, powerup: z.enum(POWERUP_CLASSES) })),
  mines: z.array(z.object({ ...point, id: whole, explodesAt: z.nullable(whole) })),
  shots: z.array(shot),
  enemyTorpedoes: z.array(z.object({ ...pose, id: whole, travelled: amount })),
  shells: z.array(
    z.object({
      calibre: z.enum(CALIBRE_IDS),
      landsAt: whole,
      rangeMetres: amount,
      aim: z.nullable(z.object(point)),
    }),
  ),
  depthCharges: z.array(z.object({ ...point, id: whole, depth: amount, fuseDepth: measure })),
  waves: z.array(
    z.object({ ...point, id: whole, sourceId: whole, radius: amount, inside: z.array(whole) }),
  ),
  projectiles: z.array(
    z.object({
      id: whole,
      thrown: z.enum(THROWN_IDS),
      from: z.object(point),
      to: z.object(point),
      thrownAt: whole,
      landsAt: whole,
    }),
  ),
  tally: z.object({
    shotsFired: whole,
    hits: whole,
    misses: whole,
    sunk: whole,
    timesSpotted: whole,
    civiliansSunk: whole,
    civiliansTaken: whole,
  }),
});
