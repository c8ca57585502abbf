// A force is a group of vessels with one purpose. Each set has a table of them.
import type { Difficulty } from '../../../core/difficulty';
import type { Duty } from '../../sim/kinds';
import type { VesselClass } from '../../sim/vessels';

export interface Member {
  vessel: VesselClass;
  /** All that are `patrolling` sail the force's lane side by side. */
  duty: Duty;
  /** The easiest difficulty on which it is there. */
  from: Difficulty;
}

export interface Force {
  /** The comment above it in the level text. */
  note: string;
  /** A straight stretch of fairway, a bay, open water, or a mirage if there is one. */
  site: 'lane' | 'haven' | 'open' | 'mirage';
  /** The first takes the middle of the site. */
  members: readonly Member[];
  /** On medium and hard: a string of mines across the way in, and a pillbox on the nearest shore. */
  isFortified?: boolean;
  /** What the first member sends out while the boat is in sight. */
  sends?: VesselClass;
}

export function member(vessel: VesselClass, duty: Duty, from: Difficulty = 'easy'): Member {
  return { vessel, duty, from };
}
