// The last stretch of the tow. It is only shown: the voyage begins where it ends.
import { Quaternion, Vector3 } from 'three';
import { type Point, pointAt } from '../../../core/geometry';
import { clamp } from '../../../core/maths';
import { depthAt } from '../../chart/depth';
import { BOAT, KEEL_METRES } from '../../model/boat';
import type { World } from '../../sim/setting';
import { pointUnder, vectorOf, yawOf } from './frame';
import type { BoatPose } from './poses';

export const TOW = { runMetres: 70, aheadMetres: 42, speed: 2.4, leastWaterMetres: 1.4 };
const SOUNDING_METRES = 10;
const TURNS = [0, 20, -20, 45, -45, 70, -70, 90, -90];

/** She comes in on the heading she starts with, or the nearest on which the tow has water. */
export function towHeading({ setting, state }: World, release: Point, course: number): number {
  const hasWater = (heading: number) => {
    for (let metres = -TOW.runMetres; metres <= TOW.aheadMetres; metres += SOUNDING_METRES) {
      const point = pointAt(release, heading, metres);
      if (depthAt(setting.chart, point, state.tideMetres) < TOW.leastWaterMetres) {
        return false;
      }
    }
    return true;
  };
  return TURNS.map((turn) => course + turn).find(hasWater) ?? course;
}

export function towedPose(world: World, boat: BoatPose, towShare: number): BoatPose {
  const left = 1 - clamp(towShare, 0, 1);
  const heading = towHeading(world, pointUnder(boat.position), boat.heading);
  const at = pointAt(pointUnder(boat.position), heading, -TOW.runMetres * left ** 1.5);
  return {
    ...boat,
    position: vectorOf(at, world.state.tideMetres - KEEL_METRES.surface + BOAT.height / 2),
    attitude: new Quaternion().setFromAxisAngle(new Vector3(0, 1, 0), yawOf(heading)),
    heading,
    speed: TOW.speed * Math.sqrt(left),
  };
}
