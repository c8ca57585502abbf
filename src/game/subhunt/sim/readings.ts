// What the instruments show. The panel draws these and the autopilot steers by them; neither
// sees the state behind them.
import type { Point, Pose } from '../../core/geometry';
import type { BuildingClass, DamageCategory, PowerupClass, SonarMode } from './kinds';
import type { VesselClass } from './vessels';
import type { WeaponId } from './weapons';

/** A cracked screen still works; a dead one shows nothing. */
export type Glass = 'clear' | 'cracked' | 'dead';

export type Exposure = 'hidden' | 'exposed' | 'spotted';

export interface SonarContact extends Point {
  kind: 'ship' | 'torpedo' | 'mine' | 'powerup';
}

export interface ScanContact extends Pose {
  kind: 'enemy' | 'neutral' | 'powerup' | BuildingClass;
  /** Something is harassing it. */
  isInDistress: boolean;
}

/** Something that can be seen and shot at through the periscope. */
export interface Sighting {
  id: number;
  kind: VesselClass | BuildingClass;
  name: string | null;
  /** How wide a mark it makes across the line of sight. */
  breadthMetres: number;
  /** Degrees true. */
  bearing: number;
  rangeMetres: number;
  /** Where to point the selected weapon, in degrees true; null if it cannot get there. */
  leadBearing: number | null;
  altitudeMetres: number;
  isCivilian: boolean;
  /** A civilian in the line of fire. With one in front there is no lead. */
  bystander: 'inFront' | 'behind' | null;
  /** Null if it has no EMF burst. Only while it recharges is a shot sure to get through. */
  burst: 'charged' | 'spreading' | 'recharging' | null;
  hitPoints: number;
  fullHitPoints: number;
}

export interface FloatingSighting {
  kind: PowerupClass | 'mine';
  bearing: number;
  rangeMetres: number;
}

export interface Readings {
  enemiesLeft: number;
  elapsedSeconds: number;
  /** Percent. */
  fuel: number;
  battery: number;
  air: number;
  exposure: Exposure;
  /** How far off the boat can be noticed just now; 0 where nobody keeps a lookout. */
  noticeMetres: number;

  pose: Pose;
  /** Negative astern. */
  knots: number;
  /** An index into the throttle's notches: see `THROTTLE` in boatSpec.ts. */
  throttle: number;
  isDieselRunning: boolean;
  isSupercharged: boolean;
  isCharging: boolean;
  /** From -1, hard left, to 1. */
  rudder: number;
  /** From -1, full rise, to 1. */
  planes: number;
  isLandAhead: boolean;

  depthMetres: number;
  floorMetres: number;
  crushMetres: number;
  isAtPeriscopeDepth: boolean;

  periscope: {
    /** Degrees clockwise from the bow. */
    angle: number;
    glass: Glass;
    /** How far the weather lets it see. */
    sightMetres: number;
    /** Nearest first; empty under water. */
    sightings: Sighting[];
    floating: FloatingSighting[];
    /** What a homing torpedo would follow, and how far the lock has come, from 0 to 1. */
    lock: { id: number; progress: number } | null;
  };

  launcher: {
    rack: WeaponId;
    /** Rounds of each kind aboard, the one in the tube included. */
    rounds: Record<WeaponId, number>;
    tube: WeaponId | null;
    /** From 0 to 1. */
    loadProgress: number;
    status: 'empty' | 'loading' | 'ready' | 'damaged';
  };

  damage: {
    secondsToRepair: Record<DamageCategory, number>;
    /** From 0, sound, to 1, ruptured. */
    hullShare: number;
    selected: DamageCategory;
    repairing: DamageCategory | null;
  };

  sonar: { mode: SonarMode; isDamaged: boolean; contacts: SonarContact[] };

  /** Works only at periscope depth: otherwise `contacts` is empty. */
  scan: {
    glass: Glass;
    isWorking: boolean;
    contacts: ScanContact[];
    /** The bearing of the nearest enemy, given after a quiet minute, from where it was taken. */
    hint: Pose | null;
  };

  /** The cruise missile on the wire. */
  missile: (Pose & { altitudeMetres: number; fuelShare: number; isWatched: boolean }) | null;
}

/** What is left of the hull. Only a ruptured one shows 0. */
export function hullPercentOf({ damage }: Readings): number {
  return Math.ceil(100 * (1 - damage.hullShare));
}
