import { distanceBetween, type Point } from '../../../core/geometry';
import { lerp } from '../../../core/maths';
import { type Chart, elevationAt, isLineClear, TILE_METRES } from '../chart';
import type { Ship } from '../state';

const EYE_METRES = 4;

/** Whether a vessel and the boat can see each other: an aircraft looks over low land. */
export function isInSight(chart: Chart, ship: Ship, boat: Point): boolean {
  if (ship.altitude <= 0) {
    return isLineClear(chart, ship, boat);
  }
  const steps = Math.ceil(distanceBetween(ship, boat) / TILE_METRES);
  for (let step = 0; step < steps; step++) {
    const share = step / steps;
    const below = { x: lerp(ship.x, boat.x, share), y: lerp(ship.y, boat.y, share) };
    if (elevationAt(chart, below) >= lerp(ship.altitude, EYE_METRES, share)) {
      return false;
    }
  }
  return true;
}
