import { Vector3 } from 'three';
import type { Assembly, Placement } from './assembly';
import { block, panes } from './deckhouse';
import { coats, ramp } from './hide';
import { type Girth, Limb } from './limb';
import { around, GOLDEN_ANGLE, type Pair, type Point, raised, spread } from './model';
import { DARK_GREY, GUNMETAL, OOZE, type Paint, SOOT, WHITE, YELLOW } from './paints';
import type { Random } from './random';

const COPPER: Paint = { colour: '#d2763a', gloss: 0.9, glow: 0.15 };
const CHARGE: Paint = { colour: '#62d4ff', glow: 0.9 };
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

/** Four chords with zigzag bracing. `widths` are those at its two ends. */
export function truss(
  assembly: Assembly,
  options: { from: Point; to: Point; widths: Pair; bays: number; radius: number; paint: Paint },
): void {
  const { widths, bays, radius, paint } = options;
  const from = new Vector3(...options.from);
  const run = new Vector3(...options.to).sub(from);
  const across = new Vector3(0, 0, 1).projectOnPlane(run).normalize();
  const ahead = run.clone().normalize();
  const frames = spread(0, 1, bays + 1).map((share) => {
    const reach = (widths[0] + (widths[1] - widths[0]) * share) * Math.SQRT1_2;
    return spread(0.25, 2.25, 5).map((halfTurns) => {
      const corner = across.clone().applyAxisAngle(ahead, halfTurns * Math.PI);
      return corner.multiplyScalar(reach).add(from).addScaledVector(run, share).toArray();
    });
  });
  const brace = { radius: radius * 0.6, paint };
  frames.slice(1).forEach((upper, bay) => {
    const lower = frames[bay];
    assembly.line({ points: upper, ...brace });
    for (let chord = 0; chord < 4; chord++) {
      assembly.rod({ from: lower[chord], to: upper[chord], radius, paint });
      assembly.rod({ from: lower[chord + (bay % 2)], to: upper[chord + 1 - (bay % 2)], ...brace });
    }
  });
}

/** A cab on a pedestal, 7 m tall, with a lattice jib. `tip` is forward and up from its foot. */
export function crane(assembly: Assembly, options: Placement & { tip: Pair; paint: Paint }): void {
  const { paint } = options;
  const base = assembly.placed(options);
  const tip: Point = [...options.tip, 0];
  const cab = { along: [-2.6, 1.8], up: [4.5, 7], width: 3, slope: { front: 0.7 }, paint } as const;
  base.rod({ from: [0, 0, 0], to: [0, 4.5, 0], radius: 1.1, tipRadius: 0.85, paint: DARK_GREY });
  block(base, cab);
  panes(base, cab, { levels: [0.5, 0.85], pitch: 1.4, fill: 0.7 });
  truss(base, { from: [1.2, 5, 0], to: tip, widths: [1.4, 0.6], bays: 7, radius: 0.17, paint });
  base.line({
    points: [
      [-2.3, 7, 0],
      [-1.6, 11, 0],
      [0.6, 7, 0],
    ],
    radius: 0.18,
    paint,
  });
  base.line({ points: [[-1.6, 11, 0], tip, raised(tip, -5)], radius: 0.08, paint: SOOT });
  base.ball({ at: raised(tip, -5.3), radius: 0.45, scale: [1, 1.4, 1], paint });
}

/** The weapon that scrambles a submarine's electrics: a wound column under a torus, 6 m tall. */
export function emfCoil(assembly: Assembly, placement: Placement): void {
  const coil = assembly.placed(placement);
  coil.rod({ from: [0, 0, 0], to: [0, 0.7, 0], radius: 1, tipRadius: 0.7, paint: GUNMETAL });
  coil.rod({ from: [0, 0.7, 0], to: [0, 5, 0], radius: 0.42, paint: CHARGE });
  for (const y of spread(1.1, 4, 6)) {
    coil.ring({ at: [0, y, 0], roll: 90, radius: 0.95 - y * 0.08, thickness: 0.34, paint: COPPER });
  }
  const chrome = { colour: '#8d99a3', gloss: 1, wet: 1 };
  coil.ring({ at: [0, 4.9, 0], roll: 90, radius: 1.15, thickness: 0.75, paint: chrome });
  coil.ball({ at: [0, 5.55, 0], radius: 0.55, paint: CHARGE });
  for (const turn of around(4)) {
    const points: Point[] = [
      [1.3, 5, 0],
      [1.5, 5.7, 0],
      [1, 6.4, 0],
    ];
    coil.placed({ turn: turn + 45 }).line({ points, radius: 0.07, paint: COPPER });
  }
}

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

/** A lorry tyre hung over the side as a fender. Faces to starboard. */
export function tyre(assembly: Assembly, placement: Placement): void {
  const fender = assembly.placed(placement);
  fender.ring({ radius: 0.48, thickness: 0.4, paint: SOOT });
  fender.rod({ from: [0, 0.5, 0], to: [0, 1.4, 0], radius: 0.05, paint: WHITE });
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
