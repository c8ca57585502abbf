// Whether a shot would spare the civilians and the animals.
import { distanceBetween, type Point, pointAt } from '../../core/geometry';
import type { Readings } from '../sim/readings';
import { VESSELS } from '../sim/vessels';
import type { WeaponType } from '../sim/weapons';
import { type Memory, reckon } from './memory';

const STEP_METRES = 30;
/** The berth that it gives a hull, which grows with the time that the hull has to turn. */
const BERTH = { metres: 18, metresPerSecond: 2.5 };

/** `metres` is how far the shot may run: to the target if it cannot miss, else all its range. */
export function isLineSafe(
  { pose }: Readings,
  memory: Memory,
  shot: { bearing: number; metres: number; weapon: WeaponType },
): boolean {
  const bystanders = memory.bystanders();
  for (let run = 0; run <= shot.metres; run += STEP_METRES) {
    const at: Point = pointAt(pose, shot.bearing, run);
    const seconds = run / shot.weapon.metresPerSecond;
    const berth = BERTH.metres + BERTH.metresPerSecond * seconds;
    const endangers = bystanders.some(
      (fix) =>
        distanceBetween(at, reckon(fix, seconds)) < VESSELS[fix.vessel].lengthMetres / 2 + berth,
    );
    if (endangers) {
      return false;
    }
  }
  return true;
}
