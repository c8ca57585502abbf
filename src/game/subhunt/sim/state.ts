// Everything that changes in a mission, as plain data: it can be hashed, copied and stored.
// A field that ends in `At` is a tick. Speeds are in metres a second.
import type { Difficulty } from '../../core/difficulty';
import type { Point, Pose } from '../../core/geometry';
import type { Random } from '../../core/random';
import type { GameEvent, Miss, Warning } from './events';
import type {
  AttackPhase,
  BuildingClass,
  Cause,
  DamageCategory,
  Duty,
  Harm,
  PowerupClass,
  Resource,
  ShipState,
  SonarMode,
} from './kinds';
import type { Waters } from './lanes';
import type { ReinforcementPlan } from './level';
import type { VesselClass } from './vessels';
import type { Calibre, Thrown } from './vesselType';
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
  /** An EMF burst has choked the drive. */
  stalledUntil: number;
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

interface Damage {
  secondsToRepair: Record<DamageCategory, number>;
  selected: DamageCategory;
  /** What the player told the crew to mend; `nothing` stops automatic repair too. */
  chosen: DamageCategory | 'nothing' | null;
  isAutomatic: boolean;
  lastHarm: Harm | null;
}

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
  /** Metres above the sea: an aircraft is above it, and a dived creature below. */
  altitude: number;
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
  /** When a ship with no goal next picks a heading. */
  veersAt: number;
  goal: Point | null;
  patrol: [Point, Point] | null;
  /** Which way it likes to turn: 1 right, -1 left. */
  side: number;
  wantedHeading: number;
  wantedSpeed: number;

  isDiving: boolean;
  /** When a creature next dives or comes up. */
  breathesAt: number;
  /** How long it has worried its prey, and when it was last worried itself. */
  huntedSeconds: number;
  harassedAt: number;

  /** Until then the detection agent's order stands, land or no land. */
  heedlessUntil: number;
  /** It has been shot at, and until then sees further. */
  keenUntil: number;
  looksAt: number;
  seesBoat: boolean;
  contact: Contact | null;

  gunsReadyAt: number[];
  torpedoReadyAt: number;
  dropReadyAt: number;
  emfReadyAt: number;
  throwReadyAt: number;
}

export interface Reinforcement extends Pick<
  ReinforcementPlan,
  'vessel' | 'maxKnots' | 'duty' | 'arrival' | 'when'
> {
  sourceId: number;
  everyTicks: number;
  ticksToGo: number;
  left: number;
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

/** The front of an EMF burst. */
export interface Wave extends Point {
  id: number;
  sourceId: number;
  radius: number;
  /** The ids of what it has passed. */
  inside: number[];
}

export interface Projectile {
  id: number;
  thrown: Thrown;
  from: Point;
  to: Point;
  thrownAt: number;
  landsAt: number;
}

interface Tally {
  shotsFired: number;
  hits: number;
  misses: number;
  /** Enemies. */
  sunk: number;
  timesSpotted: number;
  /** Animals count as civilians. The player sinks them; hunters take them. */
  civiliansSunk: number;
  civiliansTaken: number;
}

export interface State {
  tick: number;
  difficulty: Difficulty;
  random: Random;
  nextId: number;
  ending: { outcome: 'won' | 'lost'; cause: Cause } | null;
  /** Nothing hurts the boat, and it uses nothing up. */
  isGod: boolean;
  sightMetres: number;
  civilianLimit: number;

  boat: Boat;
  periscope: Periscope;
  launcher: Launcher;
  damage: Damage;
  /** As the crew was last told. */
  isSpotted: boolean;
  warnedAt: Partial<Record<Warning, number>>;
  distressAt: number;
  /** The last bearing given to the nearest enemy, and where it was taken. */
  hint: Pose | null;
  hintsAt: number;

  ships: Ship[];
  reinforcements: Reinforcement[];
  buildings: Building[];
  powerups: Powerup[];
  mines: Mine[];
  shots: Shot[];
  enemyTorpedoes: EnemyTorpedo[];
  shells: Shell[];
  depthCharges: DepthCharge[];
  waves: Wave[];
  projectiles: Projectile[];

  tally: Tally;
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
