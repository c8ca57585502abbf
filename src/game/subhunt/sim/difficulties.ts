import type { Difficulty } from '../../core/difficulty';
import { ticksIn } from './time';

export interface Opposition {
  /** Whether the enemy looks for the boat and fights at all. */
  fightsBack: boolean;
  laysMines: boolean;
  /** Each of these multiplies the enemy's own figure. */
  speed: number;
  alertness: number;
  accuracy: number;
  reloadTime: number;
}

export const OPPOSITION: Record<Difficulty, Opposition> = {
  easy: {
    fightsBack: false,
    laysMines: false,
    speed: 0.8,
    alertness: 1,
    accuracy: 0,
    reloadTime: 1,
  },
  medium: {
    fightsBack: true,
    laysMines: false,
    speed: 0.9,
    alertness: 0.9,
    accuracy: 0.8,
    reloadTime: 1.15,
  },
  hard: {
    fightsBack: true,
    laysMines: true,
    speed: 1,
    alertness: 1.1,
    accuracy: 1.15,
    reloadTime: 1,
  },
};

/** How long an enemy's weapon takes to be ready again. */
export function reloadTicks(difficulty: Difficulty, seconds: number): number {
  return ticksIn(seconds * OPPOSITION[difficulty].reloadTime);
}
