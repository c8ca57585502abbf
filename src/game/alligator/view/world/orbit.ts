// Keeps a camera out of the ground, the hulls and the plane of the surface.
import type { Vector3 } from 'three';
import { clamp } from '../../../core/maths';
import { elevationAt } from '../../chart/depth';
import { gapTo } from '../../model/solids';
import { solidOfBoat } from '../../sim/hull';
import type { World } from '../../sim/setting';
import { thingsIn } from '../../sim/things';
import { directionOf, pointUnder } from './frame';

/** An eye keeps this far from the surface, the bed and any hull. */
const CLEAR_METRES = 0.45;
const STEEPEST_DEGREES = 80;
const NEAREST_METRES = 1.2;

/** A direction that stops short of straight up or down. */
export function lineOfSight(bearing: number, pitch: number): Vector3 {
  return directionOf(bearing, clamp(pitch, -STEEPEST_DEGREES, STEEPEST_DEGREES));
}

/** Puts an eye on its side of the surface, if there is room for it there. */
export function keepClear({ setting, state }: World, eye: Vector3, isUnder: boolean): Vector3 {
  const lowest = elevationAt(setting.chart, pointUnder(eye)) + CLEAR_METRES;
  const highest = state.tideMetres - CLEAR_METRES;
  if (isUnder && lowest < highest) {
    return eye.setY(clamp(eye.y, lowest, highest));
  }
  return eye.setY(Math.max(eye.y, lowest + 1, state.tideMetres + 2 * CLEAR_METRES));
}

interface Orbit {
  centre: Vector3;
  bearing: number;
  pitch: number;
  metres: number;
  isUnder: boolean;
}

/** Stands back from a centre, but comes nearer rather than go inside a hull or out of the water. */
export function orbit(world: World, { centre, bearing, pitch, metres, isUnder }: Orbit): Vector3 {
  const solids = [...thingsIn(world).map(({ solid }) => solid), solidOfBoat(world.state.boats[0])];
  const direction = lineOfSight(bearing, pitch);
  const eyeAt = (back: number) =>
    keepClear(world, centre.clone().addScaledVector(direction, -back), isUnder);
  for (let back = metres; back > NEAREST_METRES; back *= 0.95) {
    const eye = eyeAt(back);
    const spot = { ...pointUnder(eye), elevation: eye.y };
    const isEyeUnder = eye.y < world.state.tideMetres;
    if (isEyeUnder === isUnder && solids.every((solid) => gapTo(solid, spot) > CLEAR_METRES / 2)) {
      return eye;
    }
  }
  return eyeAt(metres);
}
