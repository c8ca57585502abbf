import type { Extent } from './land/design';
import type { PatrolSize } from '../../patrolTerms';

export interface Scale extends Extent {
  /** Between the first target and the stronghold. */
  forces: number;
  hunters: number;
  /** From the start to the stronghold, by the shortest way. */
  voyageMetres: number;
}

export const SCALES: Record<PatrolSize, Scale> = {
  small: { width: 272, height: 170, forces: 2, hunters: 2, voyageMetres: 3200 },
  medium: { width: 320, height: 200, forces: 3, hunters: 2, voyageMetres: 4600 },
  large: { width: 400, height: 250, forces: 5, hunters: 3, voyageMetres: 6200 },
};
