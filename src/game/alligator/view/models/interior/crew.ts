import { Matrix4 } from 'three';
import { clamp, lerp } from '../../../../core/maths';
import { between, createRandom, type Random } from '../../../../core/random';
import type { Drive } from '../../../model/boat';
import { OAR_STATIONS } from '../boat/lines';
import { COLOURS } from '../kit/paint';
import { Puppet } from '../kit/puppet';
import { block } from '../kit/shapes';
import { Sketch } from '../kit/sketch';
import { FULL_TURN, matrixOf, partWay, pointOf, SIDES, vector, type Point } from '../kit/space';
import { drawFigure, pose, type Figure } from '../people/figure';
import { NAVY_BLUE, sailor } from '../people/sailor';
import { HANDLES, type Handle } from './handles';
import { CABIN } from './shell';

export interface CrewMotion {
  strokePhase: number;
  /** From 0 for fresh men to 1 for men who have all collapsed. */
  slump: number;
  /** Any running clock, for their breathing. */
  seconds: number;
}

interface Rower {
  figure: Figure;
  handle: Handle;
  side: number;
  seat: Matrix4;
  /** The slump at which he lets go. */
  stamina: number;
  /** From -1 to 1: makes each man move a little differently. */
  quirk: number;
}

const SEED = 1862;
const SEAT_HEIGHT = 0.3;
const SHIRTS = [0xd8ccb0, 0x9c3a2e, NAVY_BLUE, 0xc9c2b2, 0x6f7f8c, 0xd8ccb0, NAVY_BLUE];
/** How round the men of each row are, from the captain aft. */
const ROUNDNESS = [10, 8, 5, 5, 4, 4, 3, 3];
const BREATHS_A_SECOND = 0.4;

/** Draws the benches into `cabin`, and returns the men as a mesh of their own. */
export function buildCrew(cabin: Sketch, drive: Drive) {
  const random = createRandom(SEED);
  const sketch = new Sketch();
  const rowers = OAR_STATIONS.flatMap((_, row) =>
    SIDES.map((side) => seatRower(cabin, sketch, random, { drive, row, side })),
  );
  const puppet = new Puppet(sketch, CABIN.aft + 1);
  const animate = (motion: CrewMotion) => {
    for (const rower of rowers) {
      work(puppet, rower, motion);
    }
  };
  return { mesh: puppet.mesh, animate };
}

function seatRower(
  cabin: Sketch,
  sketch: Sketch,
  random: Random,
  { drive, row, side }: { drive: Drive; row: number; side: number },
): Rower {
  const number = row * 2 + Math.max(0, side);
  const at: Point = [side * 0.38, CABIN.floor, OAR_STATIONS[row] + 0.42];
  const clothes = {
    shirt: SHIRTS[number % SHIRTS.length],
    trousers: number % 3 === 0 ? 0x6d6450 : NAVY_BLUE,
    cap: number % 3 === 0 ? NAVY_BLUE : null,
    hasRolledSleeves: true,
  };
  block(cabin, at, [0.36, SEAT_HEIGHT, 0.28], COLOURS.timber);
  return {
    figure: drawFigure(sketch, sailor(random, clothes, ROUNDNESS[row])),
    handle: HANDLES[drive](cabin, sketch, row, side),
    side,
    seat: matrixOf({ at, yaw: side * (drive === 'oars' ? 6 : 38) }),
    stamina: between(random, 0.65, 0.85),
    quirk: between(random, -1, 1),
  };
}

function work(puppet: Puppet, rower: Rower, { strokePhase, slump, seconds }: CrewMotion): void {
  const { side, seat, quirk } = rower;
  const collapse = clamp((slump - rower.stamina) / (1 - rower.stamina), 0, 1);
  const toSeat = seat.clone().invert();
  const grips = rower.handle(puppet, strokePhase).map((grip) => vector(grip).applyMatrix4(toSeat));
  grips.sort((one, other) => one.x - other.x);
  const reach = -(grips[0].z + grips[1].z) / 2;
  const breath = Math.sin((seconds * BREATHS_A_SECOND + quirk) * FULL_TURN) * (1 - collapse);
  const lean = lerp((reach - 0.36) * 70 + slump * 16, 42, collapse) + breath * (0.7 + slump * 3);
  const posture = {
    hips: [0, SEAT_HEIGHT + 0.08, 0] as const,
    hands: SIDES.map((hand, index) =>
      partWay(pointOf(grips[index]), [hand * 0.2, 0.25, -0.35], collapse),
    ),
    soles: SIDES.map((foot): Point => [foot * 0.11 - side * 0.1, 0, -0.5]),
    lean,
    tilt: side * (3 + quirk * 4 + slump * (6 + quirk * 8)),
    nod: lerp(-lean * 0.7, 32, slump ** 1.5),
    glance: side * 12 + quirk * 14 + 5 * Math.sin(seconds * 0.3 + quirk * 9),
  };
  pose(puppet, rower.figure, posture, seat);
}
