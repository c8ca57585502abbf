import type { Extent } from './land/design';
import type { PatrolSize } from './terms';

export interface Scale extends Extent {
  /** Between the first target and the stronghold. */
  forces: number;
  hunters: number;
}

export const SCALES: Record<PatrolSize, Scale> = {
  small: { width: 272, height: 170, forces: 2, hunters: 2 },
  medium: { width: 320, height: 200, forces: 4, hunters: 2 },
  large: { width: 400, height: 250, forces: 6, hunters: 3 },
};
