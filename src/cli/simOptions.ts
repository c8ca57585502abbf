import type { Difficulty } from '../game/core/difficulty';
import type { PilotId } from '../game/subhunt/playOut';

export interface SimOptions {
  difficulty: Difficulty;
  seed: number;
  /** Of a patrol. */
  set?: string;
  size?: string;
  pilot: PilotId;
  limit?: number;
  plan?: string;
  record?: string;
  json?: boolean;
}
