// A mission as the rules take it, in metres. The level language and the map are read into this.
import type { Difficulty } from '../../core/difficulty';
import type { Point, Pose } from '../../core/geometry';
import type { Chart } from './chart';
import type { BuildingClass, Duty, PowerupClass, Resource } from './kinds';
import { type VesselClass, VESSELS } from './vessels';
import type { WeaponId } from './weapons';
import type { WeatherId } from './weather';

export const LIGHT_IDS = ['noon', 'dawn', 'sunset', 'moonlight', 'aurora', 'glow'] as const;
export type LightId = (typeof LIGHT_IDS)[number];

export const CLIMATE_IDS = ['temperate', 'tropical', 'polar', 'blighted'] as const;
export type ClimateId = (typeof CLIMATE_IDS)[number];

/** An author's own words, or a key in `missions.json`. */
export type Wording = { text: string } | { key: string };

export interface Placed extends Point {
  /** The difficulties on which it is there. */
  difficulties: readonly Difficulty[];
}

export interface ShipPlan extends Placed, Pose {
  vessel: VesselClass;
  name: string | null;
  maxKnots: number | null;
  duty: Duty;
  /** The far end of a patrol. */
  patrolTo: Point | null;
}

/** More enemies, sent out for as long as their source is afloat. */
export interface ReinforcementPlan extends Pick<
  ShipPlan,
  'vessel' | 'maxKnots' | 'duty' | 'difficulties'
> {
  /** The name of a ship of the level. */
  source: string;
  /** Null for beside the source. */
  arrival: Point | null;
  everySeconds: number;
  /** How many come in all. */
  limit: number;
  /** With `spotted`, the clock runs only while the enemy has the boat in sight. */
  when: 'always' | 'spotted';
}

export interface PowerupPlan extends Placed {
  powerup: PowerupClass;
}

export interface MinePlan extends Placed {
  /** Null for a proximity fuse alone. */
  fuseSeconds: number | null;
}

export interface BuildingPlan extends Placed {
  building: BuildingClass;
}

export interface Level {
  title: Wording | null;
  briefing: Wording | null;
  chart: Chart;
  /** The chart as the scan and the briefing show it, with its false land. */
  scanChart: Chart;
  light: LightId;
  weather: WeatherId;
  climate: ClimateId;
  /** Sinking this many civilians or animals loses the mission. */
  civilianLimit: number;
  vertices: Point[];
  boat: Pose & Record<Resource, number> & { rounds: Record<WeaponId, number> };
  ships: ShipPlan[];
  reinforcements: ReinforcementPlan[];
  powerups: PowerupPlan[];
  mines: MinePlan[];
  buildings: BuildingPlan[];
}

export function presentOn<T extends Pick<Placed, 'difficulties'>>(
  difficulty: Difficulty,
  plans: readonly T[],
): T[] {
  return plans.filter((plan) => plan.difficulties.includes(difficulty));
}

/** Animals count as civilians. */
export function civiliansIn(level: Level, difficulty: Difficulty): number {
  return presentOn(difficulty, level.ships).filter(({ vessel }) => !VESSELS[vessel].isEnemy).length;
}

/** Null where there is no civilian on any difficulty. */
export function civilianLimitIn(level: Level): number | null {
  return civiliansIn(level, 'hard') > 0 ? level.civilianLimit : null;
}
