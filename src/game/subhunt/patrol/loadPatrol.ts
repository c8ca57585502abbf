import type { Difficulty } from '../../core/difficulty';
import { type LoadedLevel, readSource } from '../levels/loadLevel';
import { presentOn } from '../sim/level';
import { VESSEL_CLASSES, type VesselClass, VESSELS } from '../sim/vessels';
import { generatePatrol, patrolName } from './generate';
import { rankedBy } from './rankedBy';
import { TONS } from './score';
import type { Recipe } from '../../patrolTerms';

let latest: { name: string; loading: Promise<LoadedLevel> } | undefined;

/** The last one is kept, as a patrol is looked at, then played, then played again. */
export function loadPatrol(recipe: Recipe): Promise<LoadedLevel> {
  const name = patrolName(recipe);
  if (latest?.name !== name) {
    latest = { name, loading: readSource(generatePatrol(recipe)) };
  }
  return latest.loading;
}

interface Squadron {
  vessel: VesselClass;
  lengthMetres: number;
  count: number;
}

/** The enemies at the start, the heaviest class first. */
export function enemiesOf({ level }: LoadedLevel, difficulty: Difficulty): Squadron[] {
  const ships = presentOn(difficulty, level.ships);
  return rankedBy(VESSEL_CLASSES, (vessel) => TONS[vessel] ?? 0)
    .map((vessel) => ({
      vessel,
      lengthMetres: VESSELS[vessel].lengthMetres,
      count: ships.filter((ship) => ship.vessel === vessel).length,
    }))
    .filter(({ vessel, count }) => count > 0 && VESSELS[vessel].isEnemy);
}
