// Drums of toxic waste, and what leaks from them.
import type { Assembly, Placement } from './assembly';
import { coats, ramp } from './hide';
import { type Girth, Limb } from './limb';
import { GOLDEN_ANGLE, type Pair, type Point } from './model';
import { OOZE, type Paint, SOOT, YELLOW } from './paints';
import type { Random } from './random';

const DRUM_PAINTS: Paint[] = [
  YELLOW,
  { ...YELLOW, colour: '#e2a60c', wear: 0.9 },
  { ...YELLOW, colour: '#f4cf2a' },
  { ...YELLOW, colour: '#b98a14', wear: 1 },
  YELLOW,
  { colour: '#8a4a20', wear: 1 },
];
const DRUM_PROFILE: Pair[] = [
  [0, -0.5],
  [0.34, -0.5],
  [0.34, 0.5],
  [0.29, 0.5],
  [0.29, 0.46],
  [0, 0.46],
];

/** A drum of waste, 1 m tall about its middle, with few enough faces to be heaped by the hundred. */
export function wasteDrum(assembly: Assembly, placement: Placement, random: Random): void {
  const drum = assembly.placed(placement);
  const paint = DRUM_PAINTS[Math.floor(random(0, DRUM_PAINTS.length))];
  drum.lathe({ profile: DRUM_PROFILE, sides: 14, paint });
  drum.lathe({
    profile: [
      [0.35, -0.09],
      [0.35, 0.09],
    ],
    sides: 14,
    paint: SOOT,
  });
  for (const y of [-0.27, 0.27]) {
    drum.lathe({
      profile: [
        [0.34, y - 0.03],
        [0.375, y],
        [0.34, y + 0.03],
      ],
      sides: 14,
      paint,
    });
  }
}

/** A run of luminous slime that thins as it falls and spreads where it lands. */
export function ooze(
  assembly: Assembly,
  { spine, radius }: { spine: Point[]; radius: number },
): void {
  const shares: Pair[] = [
    [0, 0],
    [0.08, 1.1],
    [0.35, 0.6],
    [0.55, 0.75],
    [0.75, 0.45],
    [0.93, 1.2],
    [1, 0],
  ];
  const girth = shares.map(([along, share]): Girth => [along, share * radius]);
  new Limb({ spine, girth, across: [1, 0, 0.3] }).build(assembly, {
    paint: OOZE,
    sides: 8,
    tint: ({ along }) => coats('#ffffff', ['#7fa860', ramp(Math.abs(along - 0.55), 0.4, 0)]),
  });
}

/** Drums tumbled over a dark mound. `size` is the mound's reach from `at` along each axis. */
export function drumHeap(
  assembly: Assembly,
  options: { at: Point; size: Point; drumMetres: number; random: Random },
): void {
  const { at, size, drumMetres, random } = options;
  const [length, height, width] = size;
  const heap = assembly.placed({ at });
  heap.lathe({
    profile: [
      [0.95, 0],
      [0.5, 0.64],
      [0, 0.88],
    ],
    scale: size,
    paint: { colour: '#2a2410' },
  });
  const count = Math.round((length * (width + height) * 3.1) / drumMetres ** 2);
  for (let index = 0; index < count; index++) {
    const reach = Math.sqrt(index / count);
    const angle = index * GOLDEN_ANGLE;
    const y = height * (1 - reach ** 1.7) + drumMetres * random(0, 0.3);
    const place: Point = [Math.cos(angle) * reach * length, y, Math.sin(angle) * reach * width];
    wasteDrum(
      heap,
      { at: place, scale: drumMetres, turn: random(0, 360), pitch: random(0, 110) },
      random,
    );
  }
}
