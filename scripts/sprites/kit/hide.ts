// Patterns for skin and shell. Each is the same to port as to starboard, so frames can be flipped.
import { createNoise3D } from 'simplex-noise';
import { Color, MathUtils, type Vector3 } from 'three';
import { seededRandom } from './random';

const random = seededRandom(4);
const noise = createNoise3D(() => random(0, 1));
const JITTERS = Array.from({ length: 1024 }, () => [random(0, 1), random(0, 1), random(0, 1)]);
const NEIGHBOURS = [-1, 0, 1].flatMap((x) =>
  [-1, 0, 1].flatMap((y) => [-1, 0, 1].map((z) => [x, y, z])),
);

/** Cloudy, from about -1 to 1, with patches about `metres` across. */
export function mottle(place: Vector3, metres: number): number {
  const x = place.x / metres;
  const y = place.y / metres;
  const z = Math.abs(place.z) / metres;
  return 0.75 * noise(x, y, z) + 0.4 * noise(x * 2.7 + 9, y * 2.7, z * 2.7);
}

/** 1 at the middle of scattered spots about `metres` apart, falling to 0 between them. */
export function spots(place: Vector3, metres: number): number {
  const x = place.x / metres;
  const y = place.y / metres;
  const z = Math.abs(place.z) / metres;
  let nearest = 1;
  for (const step of NEIGHBOURS) {
    const column = Math.floor(x) + step[0];
    const row = Math.floor(y) + step[1];
    const layer = Math.floor(z) + step[2];
    const jitter = JITTERS[(column * 73 + row * 179 + layer * 283) & 1023];
    const squared =
      (column + jitter[0] - x) ** 2 + (row + jitter[1] - y) ** 2 + (layer + jitter[2] - z) ** 2;
    nearest = Math.min(nearest, squared);
  }
  return 1 - Math.sqrt(nearest);
}

/** Eases from 0 where `value` is `from` to 1 where it is `to`, which may be the lesser. */
export function ramp(value: number, from: number, to: number): number {
  return MathUtils.smoothstep((value - from) / (to - from), 0, 1);
}

/** Lays coats over a ground colour, each as thickly as its share says. */
export function coats(ground: string, ...layers: [colour: string, share: number][]): Color {
  const mixed = new Color(ground);
  for (const [colour, share] of layers) {
    if (share > 0) {
      mixed.lerp(new Color(colour), Math.min(share, 1));
    }
  }
  return mixed;
}
