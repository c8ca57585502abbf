import { type Color, LatheGeometry, Vector2, type Vector3 } from 'three';
import { Assembly } from '../kit/assembly';
import { eye, foam, foamRound, scowl } from '../kit/creature';
import { coats, mottle, ramp, spots } from '../kit/hide';
import { bentSpine, type Girth, Limb } from '../kit/limb';
import { between, type Model, type Point, SIDES, swing } from '../kit/model';
import { type Paint, WET_SKIN } from '../kit/paints';
import { paired, sculpt } from '../kit/sculpt';
import { toxicBarrel } from './barrel';

const SUCKER: Paint = { colour: '#f6d9c4', wet: 0.6, glow: 0.1 };
const CUP = [
  [0.8, -0.4],
  [1, 0.55],
  [0.7, 0.7],
  [0.4, 0.1],
].map((pair) => new Vector2(...pair));
const GIRTH: Girth[] = [
  [0, 2.9],
  [0.25, 2.05],
  [0.55, 1.3],
  [0.85, 0.55],
  [0.985, 0.2],
  [1, 0],
];

interface Arm {
  /** Degrees from straight ahead. */
  turn: number;
  length: number;
  /** Degrees of climb at the middle, and of curl at the tip. */
  climb: number;
  curl: number;
  /** Degrees by which the curl faces away from the way the arm reaches. */
  twist: number;
  phase: number;
}

const ARMS: Arm[] = [
  { turn: 46, length: 31, climb: 58, curl: -430, twist: -20, phase: 0 },
  { turn: 86, length: 41, climb: 100, curl: -470, twist: -35, phase: 0.35 },
  { turn: 132, length: 33, climb: 70, curl: 400, twist: 35, phase: 0.7 },
];

function papillae(place: Vector3): number {
  return ramp(spots(place, 1.5), 0.5, 0.95);
}

function hide(place: Vector3, back: number): Color {
  return coats(
    '#7c2038',
    ['#2c1034', ramp(mottle(place, 3.6) + back * 0.6, -0.2, 0.9)],
    ['#cf5a46', 0.6 * ramp(mottle(place, 2.6), 0.1, 0.8)],
    ['#eba38c', 0.35 * papillae(place) ** 2],
    ['#e9a590', ramp(back + 0.2 * mottle(place, 1.4), -0.35, -0.8)],
  );
}

const mantle = sculpt({
  lumps: [
    { at: [0, -2.5, 0], radius: 8.6, scale: [1, 0.7, 1] },
    { at: [1.5, 4, 0], radius: 4.6, to: [1.2, 9.5, 0], tipRadius: 5 },
    { at: [-1.5, 13, 0], radius: 5.6, to: [-6, 16.5, 0], tipRadius: 7.4 },
    { at: [-10, 16, 0], radius: 5.4 },
    ...paired(
      { at: [3.2, 9.6, 3.9], radius: 2.7 },
      { at: [6.5, 10.2, 1.5], radius: 0.55, to: [4.6, 12.6, 5.2], tipRadius: 0.8 },
      { at: [4.2, 12.6, 5], radius: 0.6, to: [3, 15, 6.6], tipRadius: 0.15 },
      { at: [4.6, 5.5, 1.8], radius: 1.2, to: [8, 0, 5], tipRadius: 2.2 },
      { at: [1.8, 5.5, 3.8], radius: 1.2, to: [1.5, 0, 8.5], tipRadius: 2.2 },
      { at: [-1, 5.5, 3], radius: 1.2, to: [-5.5, 0, 7], tipRadius: 2.2 },
      { at: [5.9, 9.3, 5], radius: 1.3, isHollow: true },
    ),
  ],
  blend: 1.7,
  cell: 0.28,
  paint: WET_SKIN,
  tint: (place, normal) => hide(place, normal.y * 0.6 + 0.15),
  relief: (place) => 0.26 * papillae(place) + 0.22 * mottle(place, 3),
});

/** The suckers are on the side that faces down where the arm leaves the body. */
function flesh(root: Assembly, spine: Point[]): Limb {
  const limb = new Limb({ spine, girth: GIRTH });
  limb.build(root, {
    paint: WET_SKIN,
    rings: 110,
    sides: 22,
    tint: ({ rest, back }) => hide(rest, back),
    relief: ({ rest, along }) => 0.15 * papillae(rest) * (1 - along),
  });
  for (let along = 0.2; along < 0.96;) {
    const [radius] = limb.girthAt(along);
    for (const side of SIDES) {
      const skin = limb.onSkin(root, along, side * 146);
      skin.add(new LatheGeometry(CUP, 8), { scale: radius * 0.4, paint: SUCKER });
    }
    along += (radius * 0.85 + 0.12) / limb.length;
  }
  foamRound(root, limb, 0.9);
  return limb;
}

function writhe(
  half: Assembly,
  { turn, length, climb, curl, twist, phase }: Arm,
  cycle: number,
): void {
  const time = cycle + phase;
  const flat = bentSpine(length, (along) => {
    const rise = -12 + (climb + 12) * ramp(along, 0.08, 0.45);
    const ripple = 20 * swing(along * 1.4 - time) * ramp(along, 0.05, 0.5);
    return rise + ripple + curl * (1 + 0.15 * swing(time)) * Math.max(0, (along - 0.5) * 2) ** 2.2;
  });
  // The upper arm turns out of its plane, so that it curls from whichever side it is seen.
  const [elbow] = flat[Math.round(flat.length * 0.4)];
  const spine = flat.map(([x, y], index): Point => {
    const along = index / flat.length;
    const turns = (twist / 360) * ramp(along, 0.3, 0.6);
    const reach = x - elbow;
    const sway = along * (4 * swing(along * 1.1 + phase) + 0.8 * swing(time));
    return [6 + elbow + reach * swing(turns + 0.25), y + 0.4, reach * swing(turns) + sway];
  });
  flesh(half.placed({ turn }), spine);
}

/** Rears up behind the mantle. It keeps to the middle and nods twice a cycle, to be its own mirror image. */
function throwingArm(assembly: Assembly, cycle: number): void {
  const nod = 1.4 * swing(cycle * 2);
  const flat = bentSpine(53, (along) => {
    const rise = 92 * ramp(along, 0.08, 0.3) + (56 + nod * 3) * ramp(along, 0.48, 0.72);
    return rise + nod * ramp(along, 0.2, 0.5) - 340 * ramp(along, 0.7, 1.06);
  });
  const root = assembly.placed({ turn: 180 }).placed({ at: [8, -1.5, 0] });
  const limb = flesh(root, flat);
  const grip = between(limb.pointAt(0.81), limb.pointAt(0.93), 0.5);
  toxicBarrel(root.placed({ at: grip, roll: 90, scale: 1.4 }));
}

/** The port arms do what the starboard arms did half a cycle before. */
export function octopus(cycle: number): Model {
  const assembly = new Assembly();
  const head = assembly.placed({ pitch: 0.7 * swing(cycle * 2) });
  mantle(head);
  foam(assembly, { at: [0, 0, 0], radius: 9, height: 1 });
  throwingArm(assembly, cycle);
  for (const side of SIDES) {
    const colours = { iris: '#ffe23a', rim: '#e2560a' };
    const gaze = { at: [4.5, 9.5, 4.3], turn: 30, radius: 2.05 } as const;
    scowl(head.onSide(side), { ...gaze, colour: '#5c1c3c' });
    eye(head.onSide(side), { ...gaze, pitch: -9, pupil: [0.24, 0.5], ...colours });
    for (const arm of ARMS) {
      writhe(assembly.onSide(side), arm, cycle + (side < 0 ? 0.5 : 0));
    }
  }
  return { assembly, bounce: 0.9 };
}
