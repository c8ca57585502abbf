import type { Placement } from '../../../audio/recipe';
import { bearingTo, distanceBetween, type Point, type Pose } from '../../../core/geometry';
import { clamp, cosDegrees, lerp, sinDegrees } from '../../../core/maths';
import { BOAT } from '../../sim/boatSpec';
import type { HeardReadings } from './heardReadings';

/** Nearer than this, a sound is at full strength. */
const NEAR_METRES = 150;
/** Far gentler than nature's falloff, as every fight is a long way off. */
const HALF_GAIN_METRES = 1400;
const HEARING_METRES = 4000;
const NEAR_CUTOFF_HERTZ = 12_000;
const HALF_CUTOFF_METRES = 450;
/** Never wholly in one ear, which is unpleasant on headphones. */
const WIDEST_PAN = 0.8;
const ASTERN_CUTOFF_SHARE = 0.6;
const SUBMERGED_CUTOFF_HERTZ = 650;
const SUBMERGED_GAIN = 0.8;

/** Where the player listens from, facing the way the picture does. */
export interface Listener extends Pose {
  isSubmerged: boolean;
}

export function listenerOf({ pose, periscope, depthMetres, missile }: HeardReadings): Listener {
  if (missile?.isWatched) {
    return { x: missile.x, y: missile.y, heading: missile.heading, isSubmerged: false };
  }
  return {
    ...pose,
    heading: pose.heading + periscope.angle,
    isSubmerged: depthMetres > BOAT.submergedMetres,
  };
}

/** Null if it is out of earshot. */
export function placementOf(at: Point, listener: Listener): Placement | null {
  const metres = distanceBetween(listener, at);
  if (metres > HEARING_METRES) {
    return null;
  }
  const beyondNear = Math.max(0, metres - NEAR_METRES);
  const angle = bearingTo(listener, at) - listener.heading;
  // What bursts right overhead has no side.
  const sidedness = clamp(metres / (2 * BOAT.radiusMetres), 0, 1);
  const pan = WIDEST_PAN * sidedness * sinDegrees(angle);
  const gain = 1 / (1 + beyondNear / HALF_GAIN_METRES);
  const shade = lerp(1, ASTERN_CUTOFF_SHARE, sidedness * Math.max(0, -cosDegrees(angle)));
  const clearness = shade / (1 + beyondNear / HALF_CUTOFF_METRES);
  if (listener.isSubmerged) {
    const cutoffHertz = SUBMERGED_CUTOFF_HERTZ * lerp(0.5, 1, clearness);
    return { gain: gain * SUBMERGED_GAIN, pan, cutoffHertz };
  }
  return { gain, pan, cutoffHertz: NEAR_CUTOFF_HERTZ * clearness };
}
