import { face } from '../kit/face';
import { solidMesh, type Copyable } from '../kit/model';
import { graded, speckle } from '../kit/paint';
import { tube } from '../kit/shapes';
import { Sketch } from '../kit/sketch';
import { skin } from '../kit/skin';
import { SIDES, spread, type Point } from '../kit/space';

/** A clump of ribbon weed up to 2 m tall. */
export function buildSeaweed(): Copyable {
  const sketch = new Sketch();
  for (let blade = 0; blade < 5; blade++) {
    const height = 1.1 + 0.9 * speckle([blade, 0, 0]);
    const ribbon = spread(0, 1, 5).map((up) => {
      const width = 0.085 * Math.sin(0.4 + up * (Math.PI - 0.4));
      const wave = 0.1 * Math.sin(up * 7 + blade);
      return SIDES.map((edge): Point => [
        wave + edge * width,
        up * height - 0.1,
        0.08 + 0.5 * up ** 2,
      ]);
    });
    sketch.place({ yaw: blade * 137.5 }, () => {
      skin(sketch, ribbon, graded(0x2f4a22, 0x86a043, 0, 1.8), { facing: 'both' });
    });
  }
  return { root: solidMesh(sketch) };
}

/** Pairs of height and distance aft. */
export type FinOutline = [y: number, z: number][];

/** A fin in the plane x = 0. */
export function fin(sketch: Sketch, outline: FinOutline, colour: number): void {
  face(
    sketch,
    outline.map(([y, z]) => [0, y, z]),
    colour,
    'both',
  );
}

const FINS: Record<'tail' | 'dorsal', FinOutline> = {
  tail: [
    [0, 0.12],
    [0.06, 0.21],
    [0, 0.18],
    [-0.06, 0.21],
  ],
  dorsal: [
    [0.04, -0.07],
    [0.1, -0.02],
    [0.04, 0.05],
  ],
};

/** A silvery fish 0.4 m long. */
export function buildFish(): Copyable {
  const sketch = new Sketch();
  const spine = [-0.2, -0.12, 0, 0.14].map((z): Point => [0, 0, z]);
  sketch.place({ scale: [0.45, 1, 1] }, () => {
    tube(sketch, spine, [0, 0.055, 0.062, 0.012], graded(0xeef0e4, 0x4f7480, -0.02, 0.05), 6);
  });
  fin(sketch, FINS.tail, 0xa8a56a);
  fin(sketch, FINS.dorsal, 0x4f7480);
  return { root: solidMesh(sketch) };
}
