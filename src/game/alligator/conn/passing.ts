import { distanceBetween, type Point } from '../../core/geometry';
import { FORCES } from '../model/forces';
import type { World } from '../sim/setting';
import type { Unit } from '../sim/state';
import { isStanding, leastBy } from '../sim/things';

/** Metres a second. */
const LEAST_SPEED = 0.3;

export type Propulsion = 'steam' | 'oars';

/** The nearest enemy that is under way by this means, however far off. */
export function passingVessel({ setting, state }: World, at: Point, by: Propulsion): Unit | null {
  const underWay = state.units.filter((unit, index) => {
    const { kind } = setting.forces[index];
    const isDrivenSo = (kind === 'rowboat') === (by === 'oars');
    return isDrivenSo && FORCES[kind].hull && isStanding(unit) && unit.speed > LEAST_SPEED;
  });
  return leastBy(underWay, (unit) => distanceBetween(at, unit));
}
