// Everything that changes in a mission, as plain data: it can be hashed, copied and stored.
// A field that ends in `At` is a tick. Speeds are in metres a second.
import type { Difficulty } from '../../core/difficulty';
import type { Point, Pose } from '../../core/geometry';
import type { Random } from '../../core/random';
import type { GameEvent, Miss, Warning } from './events';
import type {
  BuildingClass,
  Cause,
  DamageCategory,
  Duty,
  Harm,
  PowerupClass,
  Resource,
  SonarMode,
} from './kinds';
import type { Waters } from './lanes';
import type { VesselClass } from './vessels';
import type { Calibre } from './vesselType';
import type { WeaponId } from './weapons';

export interface Boat extends Pose, Record<Resource, number> {
  speed: number;
  throttle: number;
  rudder: number;
  planes: number;
  depth: number;
  /** A one-key order that the planes follow until the player moves them. */
  depthOrder: 'deep' | 'periscope' | null;
  isDieselRunning: boolean;
  /** The dive order stopped the diesel, so coming up starts it again. */
  resumesDiesel: boolean;
  /** How long the planes have been held down with the diesel running. */
  dieselDiveSeconds: number;
  isSupercharged: boolean;
  /** Grows with changes of course and speed, and fades: it spoils the enemy's aim. */
  evasion: number;
  sonar: SonarMode;
  bumpedAt: number;
}

export interface Periscope {
  /** Degrees clockwise from the bow. */
  angle: number;
  degreesPerSecond: number;
  spinTo: number | null;
  lock: { id: number; seconds: number } | null;
}

export interface Launcher {
  rack: WeaponId;
  /** The round in the tube is counted here until it is fired. */
  rounds: Record<WeaponId, number>;
  tube: WeaponId | null;
  loadedAt: number;
  isAutomatic: boolean;
  /** The player emptied the tube, so automatic loading waits. */
  isHeldEmpty: boolean;
  launchedAt: number;
  /** The cruise missile on the wire, and whether the helm steers it. */
  wiredId: number | null;
  isWatching: boolean;
}

export interface Damage {
  secondsToRepair: Record<DamageCategory, number>;
  selected: DamageCategory;
  /** What the player told the crew to mend; `nothing` stops automatic repair too. */
  chosen: DamageCategory | 'nothing' | null;
  isAutomatic: boolean;
  lastHarm: Harm | null;
}

export type ShipState =
  Duty | 'waiting' | 'attacking' | 'avoiding' | 'ramming' | 'aground' | 'exploding' | 'sinking';

export type AttackPhase = 'charge' | 'broadside' | 'retreat' | 'depthCharge';

/** What a ship believes about the boat. */
export interface Contact extends Point {
  depth: number;
  madeAt: number;
  isDecoy: boolean;
}

export interface Ship extends Pose {
  id: number;
  vessel: VesselClass;
  name: string | null;
  speed: number;
  topSpeed: number;
  cruisingSpeed: number;
  hitPoints: number;

  duty: Duty;
  state: ShipState;
  phase: AttackPhase;
  /** When the present state or phase began, and when it runs out. */
  beganAt: number;
  endsAt: number;
  goal: Point | null;
  patrol: [Point, Point] | null;
  /** Which way it likes to turn: 1 right, -1 left. */
  side: number;
  wantedHeading: number;
  wantedSpeed: number;

  looksAt: number;
  seesBoat: boolean;
  contact: Contact | null;

  gunsReadyAt: number[];
  torpedoReadyAt: number;
  dropReadyAt: number;
}

export interface Building extends Point {
  id: number;
  building: BuildingClass;
  hitPoints: number;
  looksAt: number;
  seesBoat: boolean;
  gunReadyAt: number;
}

export interface Powerup extends Point {
  id: number;
  powerup: PowerupClass;
}

export interface Mine extends Point {
  id: number;
  explodesAt: number | null;
}

export interface Shot extends Pose {
  id: number;
  weapon: WeaponId;
  origin: Point;
  travelled: number;
  altitude: number;
  /** A homing torpedo with no lock wanders, then either comes back for the boat or strays. */
  guidance: 'none' | 'homing' | 'wandering' | 'returning' | 'straying';
  /** From -1 to 1. */
  rudder: number;
  /** The ship it follows, or was plainly meant for. */
  targetId: number | null;
  closest: { metres: number; side: Miss } | null;
  isMissReported: boolean;
}

export interface EnemyTorpedo extends Pose {
  id: number;
  travelled: number;
}

export interface Shell {
  calibre: Calibre;
  landsAt: number;
  rangeMetres: number;
  /** Where one of the player's shots was expected; null when fired at the boat. */
  aim: Point | null;
}

export interface DepthCharge extends Point {
  id: number;
  depth: number;
  fuseDepth: number;
}

export interface State {
  tick: number;
  difficulty: Difficulty;
  random: Random;
  nextId: number;
  ending: { outcome: 'won' | 'lost'; cause: Cause } | null;
  /** Nothing hurts the boat, and it uses nothing up. */
  isGod: boolean;

  boat: Boat;
  periscope: Periscope;
  launcher: Launcher;
  damage: Damage;
  /** As the crew was last told. */
  isSpotted: boolean;
  warnedAt: Partial<Record<Warning, number>>;

  ships: Ship[];
  buildings: Building[];
  powerups: Powerup[];
  mines: Mine[];
  shots: Shot[];
  enemyTorpedoes: EnemyTorpedo[];
  shells: Shell[];
  depthCharges: DepthCharge[];

  tally: { shotsFired: number; hits: number; misses: number; sunk: number; timesSpotted: number };
}

/** What every system is handed in a tick. */
export interface Sim {
  waters: Waters;
  state: State;
  events: GameEvent[];
}

export function takeId(state: State): number {
  return state.nextId++;
}
