import { face } from '../kit/face';
import { solidMesh, type Copyable } from '../kit/model';
import { graded, mix, speckle } from '../kit/paint';
import { tube } from '../kit/shapes';
import { Sketch } from '../kit/sketch';
import { skin } from '../kit/skin';
import { around, spread, type Point } from '../kit/space';

export type TreeKind = 'pine' | 'oak' | 'palmetto';

const BARK = 0x54422f;

const TREES: Record<TreeKind, (sketch: Sketch) => void> = { pine, oak, palmetto };

/** A pine is about 20 m tall, an oak 14 m and a palmetto 9 m. */
export function buildTree(kind: TreeKind): Copyable {
  const sketch = new Sketch();
  TREES[kind](sketch);
  return { root: solidMesh(sketch) };
}

/** A lumpy mass of leaves, dark underneath and sunlit on top. */
function foliage(sketch: Sketch, at: Point, scale: Point, leaves: number, levels: number[]): void {
  const rings = [-0.7, ...levels, 1].map((level, ring) =>
    around(5).map((angle): Point => {
      const isPole = ring === 0 || level === 1;
      const lump = speckle([angle, level, at[1]]);
      const radius = isPole ? 0 : Math.sqrt(1 - level ** 2) * (0.8 + 0.45 * lump);
      const y = isPole ? level : level + 0.35 * (lump - 0.5);
      return [radius * Math.sin(angle + ring * 0.6), y, radius * Math.cos(angle + ring * 0.6)];
    }),
  );
  const tint = graded(mix(leaves, 0x0c1a10, 0.7), mix(leaves, 0xa9bd5a, 0.14), -0.6, 1);
  sketch.place({ at, scale }, () => skin(sketch, rings, tint, { isClosed: true }));
}

function trunk(sketch: Sketch, top: Point, radius: number): void {
  tube(sketch, [[0, -1, 0], top], [radius, radius * 0.45], BARK, 3);
}

function pine(sketch: Sketch): void {
  trunk(sketch, [0.3, 16, 0], 0.5);
  foliage(sketch, [-0.6, 8.6, 0.5], [4.2, 4, 3.8], 0x2c4a2c, [-0.35]);
  foliage(sketch, [0.9, 11.6, -0.6], [4, 4, 4], 0x31512f, [-0.3]);
  foliage(sketch, [-0.6, 14.2, 0.3], [3.5, 3.4, 3.3], 0x2f5030, [-0.3]);
  foliage(sketch, [0.4, 17, 0], [2.5, 2.8, 2.5], 0x365a33, [-0.3, 0.55]);
}

function oak(sketch: Sketch): void {
  trunk(sketch, [0.3, 7, 0], 0.9);
  foliage(sketch, [0.8, 8.8, -0.4], [5, 5.2, 5.4], 0x47682f, [-0.35, 0.62]);
  foliage(sketch, [-3, 6.2, 1.6], [4, 4, 4.4], 0x3d5e2c, [-0.4, 0.6]);
  foliage(sketch, [3.2, 5.6, -1.4], [3.6, 3.4, 4], 0x4f6d30, [-0.2]);
}

function palmetto(sketch: Sketch): void {
  const crown: Point = [0.4, 7, 0];
  tube(sketch, [[0, -1, 0], crown], [0.28, 0.34], 0x7a6a50, 3);
  const frond: Point[] = [
    [0, 0, 0],
    [-0.85, 0.3, -1.7],
    [0, -0.25, -2.7],
    [0.85, 0.3, -1.7],
  ];
  spread(-50, 70, 13).forEach((pitch, index) => {
    const green = mix(0x7d7440, 0x4a7a38, (pitch + 50) / 50);
    sketch.place({ at: crown, yaw: index * 137.5, pitch, roll: 25 }, () => {
      face(sketch, frond, green, 'both');
    });
  });
}

/** A clump of marsh grass about 2 m tall and 3 m across. */
export function buildReeds(): Copyable {
  const sketch = new Sketch();
  const tint = graded(0x46552a, 0xb9b268, 0, 2);
  spread(0.1, 1.2, 16).forEach((out, index) => {
    const height = 1.4 + 0.8 * speckle([index, 0, 0]);
    const blade: Point[] = [
      [-0.11, -0.2, out],
      [0.11, -0.2, out],
      [0.15, height, out * 1.4],
    ];
    sketch.place({ yaw: index * 137.5 }, () => face(sketch, blade, tint, 'both'));
  });
  return { root: solidMesh(sketch) };
}
