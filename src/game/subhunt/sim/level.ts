// A mission as the rules take it, in metres. The level language and the map are read into this.
import type { Difficulty } from '../../core/difficulty';
import type { Point, Pose } from '../../core/geometry';
import type { Chart } from './chart';
import type { BuildingClass, PowerupClass, Resource } from './kinds';
import type { VesselClass } from './vessels';
import type { WeaponId } from './weapons';

export const LIGHT_IDS = ['noon', 'dawn', 'sunset', 'moonlight'] as const;
export type LightId = (typeof LIGHT_IDS)[number];

/** What a ship does while nothing disturbs it. */
export const DUTIES = [
  'touring',
  'patrolling',
  'harassing',
  'wandering',
  'circling',
  'parked',
] as const;
export type Duty = (typeof DUTIES)[number];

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
  chart: Chart;
  light: LightId;
  vertices: Point[];
  boat: Pose & Record<Resource, number> & { rounds: Record<WeaponId, number> };
  ships: ShipPlan[];
  powerups: PowerupPlan[];
  mines: MinePlan[];
  buildings: BuildingPlan[];
}

export function presentOn<T extends Placed>(difficulty: Difficulty, plans: readonly T[]): T[] {
  return plans.filter((plan) => plan.difficulties.includes(difficulty));
}
