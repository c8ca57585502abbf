import { BOAT } from '../../../model/boat';
import { face } from '../kit/face';
import { COLOURS, mix, speckle, type Tint } from '../kit/paint';
import { ball, beam, lathe, porthole, tube, type Profile } from '../kit/shapes';
import type { Sketch } from '../kit/sketch';
import { skin } from '../kit/skin';
import { around, SIDES, spread, type Point } from '../kit/space';

export const BOAT_GREEN = 0x3b6047;
export const DEADLIGHT = { glowing: 0xd9913c };

const HALF_LENGTH = BOAT.length / 2;
const PARALLEL_BODY_END = 3.6;
const SIDES_ROUND = 20;

/** The section at `z` as a share of the midship section: a sharp snout and a longer tail. */
function girthAt(z: number): number {
  const intoEnd = Math.max(0, Math.abs(z) - PARALLEL_BODY_END) / (HALF_LENGTH - PARALLEL_BODY_END);
  return 1 - 0.95 * intoEnd ** (z < 0 ? 2.3 : 1.7);
}

/** A point of the plating, `angle` radians to starboard of the top and `proud` metres off it. */
export function platingAt(z: number, angle: number, proud = 0): Point {
  const halfWidth = (girthAt(z) * BOAT.beam) / 2 + proud;
  const halfHeight = (girthAt(z) * BOAT.height) / 2 + proud;
  return [halfWidth * Math.sin(angle), halfHeight * Math.cos(angle), z];
}

const weathered: Tint = (point) => {
  const fouled = mix(BOAT_GREEN, 0x2c3524, 0.3 - point[1]);
  const faded = mix(fouled, 0x587a5c, point[1] - 0.45);
  const streak = speckle([Math.sign(point[0]), 0, point[2]]) ** 4;
  return mix(faded, COLOURS.rust, streak * (0.1 + 0.2 * speckle(point)));
};

function ringAt(z: number, proud = 0): Point[] {
  return around(SIDES_ROUND).map((angle) => platingAt(z, angle, proud));
}

export function boatHull(sketch: Sketch): void {
  const rings = spread(-HALF_LENGTH, HALF_LENGTH, 31).map((z) => ringAt(z));
  skin(sketch, rings, { patterned: weathered }, { isClosed: true });
  for (const z of [-5.4, -3.6, 3.6, 5.4]) {
    const strap = [ringAt(z - 0.07), ringAt(z - 0.05, 0.018), ringAt(z + 0.07, 0.012)];
    skin(sketch, strap, 0x24382a, { isClosed: true });
  }
  for (const end of SIDES) {
    ball(sketch, [0, 0, end * HALF_LENGTH], 0.06, COLOURS.iron);
  }
  for (const side of SIDES) {
    const strake = spread(-6.6, 6.6, 15).map((z) => platingAt(z, side * 1.1));
    tube(sketch, strake, 0.028, 0x24382a, 4);
  }
  for (const z of spread(-2.6, 4.4, 9)) {
    sketch.place({ at: platingAt(z, 0) }, () => porthole(sketch, 0.065, COLOURS.brass, DEADLIGHT));
  }
  for (const z of [-6.3, 5.8]) {
    towingEye(sketch, platingAt(z, 0, 0.06));
  }
  lockDoor(sketch);
  const skeg: Point[] = [platingAt(4.4, Math.PI), [0, -0.66, 7.2], [0, -0.56, 7.2], [0, -0.3, 5.9]];
  face(sketch, skeg, BOAT_GREEN, 'both');
}

function towingEye(sketch: Sketch, at: Point): void {
  const ring = spread(-2.6, 2.6, 7).map((angle): Point => [0, Math.cos(angle), Math.sin(angle)]);
  sketch.place({ at, scale: 0.08 }, () => tube(sketch, ring, 0.25, COLOURS.iron, 4));
}

/** A dished cover with a bar across it, looking up the y axis. */
export function hatchCover(sketch: Sketch, radius: number): void {
  const profile: Profile = [
    [radius, -0.14],
    [radius, 0.03],
    [radius * 0.85, 0.035],
    [radius * 0.55, 0.08],
    [0, 0.1],
  ];
  lathe(sketch, profile, [COLOURS.iron, COLOURS.brass, BOAT_GREEN, BOAT_GREEN], 12, 'creased');
  beam(sketch, [0, 0.1, -radius], [0, 0.1, radius], 0.04, COLOURS.iron);
}

function lockDoor(sketch: Sketch): void {
  sketch.place({ at: platingAt(-4.9, Math.PI, -0.03), pitch: 186 }, () => hatchCover(sketch, 0.33));
  sketch.place({ at: platingAt(-4.9, 0, -0.03), pitch: -6 }, () => hatchCover(sketch, 0.27));
}
