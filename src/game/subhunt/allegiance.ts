import type { Sighting } from './sim/readings';
import { VESSEL_CLASSES, VESSELS } from './sim/vessels';

/** An `enemy` must be sunk; a `fort` shoots, but need not be destroyed. */
export type Allegiance = 'enemy' | 'fort' | 'neutral';

export function allegianceOf(kind: Sighting['kind']): Allegiance {
  const vessel = VESSEL_CLASSES.find((each) => each === kind);
  if (vessel) {
    return VESSELS[vessel].isEnemy ? 'enemy' : 'neutral';
  }
  return kind === 'lighthouse' ? 'neutral' : 'fort';
}
