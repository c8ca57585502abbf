import { ROWERS } from '../../../model/boat';
import { FULL_TURN, spread } from '../kit/space';

/** Where the oars of a side pass through the hull, from forward aft. */
export const OAR_STATIONS = spread(-2.9, 2.7, ROWERS / 2);
export const OAR_SWEEP_DEGREES = 30;
export const OAR_DROOP_DEGREES = 14;

/** From 1 at the catch, with the blades forward, to -1 at the finish half a stroke later. */
export function reachAt(strokePhase: number): number {
  return Math.cos(strokePhase * FULL_TURN);
}
