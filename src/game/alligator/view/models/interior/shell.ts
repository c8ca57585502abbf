import { BOAT } from '../../../model/boat';
import { OAR_STATIONS } from '../boat/lines';
import { face } from '../kit/face';
import { COLOURS, mix, shade, speckle, type Tint } from '../kit/paint';
import { block, lathe, porthole, tube, type Profile } from '../kit/shapes';
import type { Sketch } from '../kit/sketch';
import { skin } from '../kit/skin';
import { around, spread, UP, type Point } from '../kit/space';

/** Metres from the centre of the hull. */
export const CABIN = { forward: -4.5, aft: 4.7, floor: -0.64 };
export const DEADLIGHTS = spread(-2.9, 3.5, 9);

const RIB_DEPTH = 0.055;
const RIB_WIDTH = 0.045;
const CLOSE_RIBS = 3;
const ANGLES = around(30);

/** A point `inset` metres inside the plating, `angle` radians to starboard of the top. */
export function wallAt(z: number, angle: number, inset = 0): Point {
  return [
    (BOAT.beam / 2 - inset) * Math.sin(angle),
    (BOAT.height / 2 - inset) * Math.cos(angle),
    z,
  ];
}

/** White lead that has sweated rust, blackened by candles above and by the bilge below. */
const whiteLead: Tint = (point) => {
  const [x, y, z] = point;
  const streak = speckle([Math.sign(x), 0, z]) ** 3 * 0.6 + speckle(point) ** 4 * 0.5;
  const rusted = mix(0x7f8a80, 0x42230f, streak * 1.3 + 0.15);
  return mix(mix(rusted, 0x1b211c, 0.4 - y * 1.4), COLOURS.tar, (y - 0.6) * 2);
};

export function shell(sketch: Sketch): void {
  const rings = spread(CABIN.forward, CABIN.aft, 32).map((z) => ANGLES.map((at) => wallAt(z, at)));
  skin(sketch, rings, { patterned: whiteLead }, { isClosed: true, facing: 'in' });
  [-3.7, ...OAR_STATIONS, 3.5].forEach((z, index) => rib(sketch, z + 0.4, index < CLOSE_RIBS));
  face(sketch, rings[rings.length - 1], { patterned: whiteLead }, [0, 0, -1]);
  sketch.place({ at: [0, 0.1, CABIN.aft - 0.06], pitch: -90 }, () => {
    porthole(sketch, 0.26, COLOURS.brass, COLOURS.iron, 12);
  });
  for (const z of DEADLIGHTS) {
    sketch.place({ at: wallAt(z, 0, 0.03), roll: 180 }, () => {
      porthole(sketch, 0.07, COLOURS.brass, { glowing: 0xb5f0dc }, 10);
    });
  }
  floorboards(sketch);
  for (const angle of [-0.52, 0.47, 0.57]) {
    pipe(sketch, angle, angle < 0 ? 0.03 : 0.017);
  }
}

function rib(sketch: Sketch, z: number, isClose: boolean): void {
  const angles = around(isClose ? 44 : 20);
  const ring = (aft: number, inset: number) => angles.map((angle) => wallAt(z + aft, angle, inset));
  const rings = [ring(0, 0), ring(0, RIB_DEPTH), ring(RIB_WIDTH, RIB_DEPTH)];
  const iron: Tint = (point) => mix(0x44584c, COLOURS.rust, 0.7 * speckle(point) ** 3);
  skin(sketch, rings, iron, { isClosed: true, facing: 'in', finish: 'creased' });
  if (!isClose) {
    return;
  }
  const rivet: Profile = [
    [0.013, 0],
    [0, 0.012],
  ];
  for (const angle of spread(-2.1, 2.1, 33)) {
    sketch.place({ at: wallAt(z, angle, RIB_DEPTH * 0.55), pitch: -90 }, () => {
      lathe(sketch, rivet, 0x77806e, 6);
    });
  }
}

function floorboards(sketch: Sketch): void {
  for (const x of spread(-0.4, 0.4, 6)) {
    const wood = shade(COLOURS.timber, 0.6 + 0.6 * speckle([x, 0, 0]));
    block(sketch, [x, CABIN.floor - 0.03, 0], [0.145, 0.03, CABIN.aft * 2], wood);
  }
  const bilge = [-0.45, 0.45].map((x) =>
    [CABIN.forward, CABIN.aft].map((z): Point => [x, -0.66, z]),
  );
  skin(sketch, bilge, COLOURS.soot, { facing: UP });
}

function pipe(sketch: Sketch, angle: number, radius: number): void {
  const at = (z: number) => wallAt(z, angle, RIB_DEPTH + radius);
  const copper: Tint = (point) => mix(COLOURS.copper, COLOURS.verdigris, speckle(point) ** 3);
  tube(sketch, spread(CABIN.forward, CABIN.aft, 9).map(at), radius, copper, 6);
  for (const z of [-3.1, -1.5, 0.1]) {
    const union = [z, z, z + 0.05].map((end, index) => at(end + index * 0.001));
    tube(sketch, union, [radius, radius * 1.45, radius * 1.45], COLOURS.brass, 6);
  }
}
