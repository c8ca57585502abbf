import { type Point, type Pose, seenFrom } from '../../core/geometry';
import { clamp, lerp } from '../../core/maths';
import type { VesselType } from './vesselType';

/**
 * A hull from above, stern to stem: `station` runs from -1 to 1, `width` is the share of the
 * full beam. The sprite models are lofted on this outline, so what looks like a hit is one.
 */
const OUTLINE = [
  { station: -1, width: 0.6 },
  { station: -0.7, width: 0.9 },
  { station: -0.3, width: 1 },
  { station: 0.15, width: 1 },
  { station: 0.5, width: 0.78 },
  { station: 0.8, width: 0.38 },
  { station: 1, width: 0 },
];

export function hullWidthAt(station: number): number {
  const forward = OUTLINE.findIndex((corner) => corner.station >= station);
  if (forward <= 0) {
    return forward === 0 ? OUTLINE[0].width : 0;
  }
  const aft = OUTLINE[forward - 1];
  const share = (station - aft.station) / (OUTLINE[forward].station - aft.station);
  return lerp(aft.width, OUTLINE[forward].width, share);
}

/** Whether `point` is inside the hull or within `marginMetres` of its side. */
export function touchesHull(
  pose: Pose,
  type: VesselType,
  point: Point,
  marginMetres: number,
): boolean {
  const { ahead, right } = seenFrom(pose, point);
  const halfLength = type.lengthMetres / 2;
  if (Math.abs(ahead) > halfLength + marginMetres) {
    return false;
  }
  const station = clamp(ahead / halfLength, -1, 1);
  // What is no ship is taken for an ellipse.
  const width = type.kind === 'ship' ? hullWidthAt(station) : Math.sqrt(1 - station * station);
  return Math.abs(right) <= (width * type.beamMetres) / 2 + marginMetres;
}
