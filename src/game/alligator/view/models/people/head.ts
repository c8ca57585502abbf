import { lerp } from '../../../../core/maths';
import { mix, shade, stained, type Tint } from '../kit/paint';
import { ball, lathe, tube, type Profile } from '../kit/shapes';
import type { Sketch } from '../kit/sketch';
import { skin } from '../kit/skin';
import { around, SIDES, spread, type Point } from '../kit/space';

export interface Face {
  complexion: number;
  hair: number;
  whiskers: 'none' | 'moustache' | 'beard';
  /** The colour of his cap, if he wears one. */
  cap: number | null;
}

/** Metres: the height above the neck joint, the half width, and how far the face and nape reach. */
const SKULL = [
  { y: 0.005, width: 0.02, front: 0.07, back: -0.02 },
  { y: 0.03, width: 0.052, front: 0.09, back: 0.03 },
  { y: 0.07, width: 0.068, front: 0.095, back: 0.065 },
  { y: 0.105, width: 0.076, front: 0.094, back: 0.085 },
  { y: 0.132, width: 0.076, front: 0.086, back: 0.094 },
  { y: 0.152, width: 0.077, front: 0.095, back: 0.096 },
  { y: 0.195, width: 0.068, front: 0.082, back: 0.085 },
  { y: 0.225, width: 0.042, front: 0.05, back: 0.055 },
  { y: 0.236, width: 0, front: 0, back: 0 },
];
const EYE_LEVEL = 4;

/** `level` counts through SKULL and may be fractional; `angle` is in radians from the nose. */
function skullPoint(level: number, angle: number, proud = 0): Point {
  const lower = SKULL[Math.floor(level)];
  const upper = SKULL[Math.ceil(level)];
  const at = (key: keyof typeof lower) => lerp(lower[key], upper[key], level % 1);
  const middle = (at('back') - at('front')) / 2;
  const y = at('y') + (proud * (level - EYE_LEVEL)) / EYE_LEVEL;
  const swell = level === SKULL.length - 1 ? 0 : proud;
  const depth = (at('back') + at('front')) / 2 + swell;
  return [(at('width') + swell) * Math.sin(angle), y, middle - depth * Math.cos(angle)];
}

export function head(sketch: Sketch, face: Face, sides: number): void {
  const isClose = sides >= 8;
  const levels = isClose ? spread(0, 8, 9) : [0, 1, 4, 6, 8];
  const ruddy: Tint = ([, y]) => {
    const cheeks = mix(face.complexion, 0xa8503c, 0.3 - Math.abs(y - 0.1) * 8);
    return shade(cheeks, y === SKULL[EYE_LEVEL].y ? 0.66 : 1);
  };
  const angles = around(sides + 3);
  const rings = levels.map((level) => angles.map((angle) => skullPoint(level, angle)));
  skin(sketch, rings, ruddy, { isClosed: true });
  hair(sketch, face.hair, angles);
  if (face.whiskers === 'beard') {
    beard(sketch, face.hair, sides);
  }
  if (face.cap !== null) {
    cap(sketch, face.cap, sides + 1);
  }
  if (sides >= 5) {
    features(sketch, face, isClose);
  }
}

function hair(sketch: Sketch, colour: number, angles: number[]): void {
  const rows = [0, 0.3, 0.62, 0.85, 1].map((share) =>
    angles.map((angle) => {
      const hairline = lerp(6.1, 2, Math.sin(angle / 2) ** 3);
      return skullPoint(lerp(hairline, 8, share), angle, share === 0 ? 0.002 : 0.014);
    }),
  );
  skin(sketch, rows, stained(colour, 0x120c08, 0.6), { isClosed: true });
}

function beard(sketch: Sketch, colour: number, sides: number): void {
  const rows = [0, 0.5, 1].map((share) =>
    spread(-1.6, 1.6, sides).map((angle): Point => {
      const top = 1.35 + Math.abs(angle) * 1.6;
      const [x, y, z] = skullPoint(lerp(0.4, top, share), angle, share === 1 ? 0.003 : 0.015);
      return [x, y - (share === 0 ? 0.03 * Math.cos(angle) : 0), z];
    }),
  );
  skin(sketch, rows, stained(colour, 0x120c08, 0.6), { facing: [0, 0, -1] });
}

/** The navy's flat cap. */
function cap(sketch: Sketch, colour: number, sides: number): void {
  const profile: Profile = [
    [0.092, 0],
    [0.094, 0.03],
    [0.122, 0.052],
    [0.1, 0.072],
    [0, 0.08],
  ];
  sketch.place({ at: [0, 0.182, 0.004], pitch: 10, roll: 5, scale: [0.95, 1, 1.1] }, () => {
    lathe(sketch, profile, [shade(colour, 0.4), colour, colour, colour], sides);
  });
}

function features(sketch: Sketch, face: Face, isClose: boolean): void {
  const nose = [skullPoint(4.6, 0, -0.002), skullPoint(2.7, 0, 0.012), skullPoint(2.4, 0)];
  tube(sketch, nose, [0.007, 0.018, 0.008], mix(face.complexion, 0xa8503c, 0.2), isClose ? 6 : 3);
  const stroke = (level: number, from: number, to: number, arch: number) =>
    spread(from, to, 3).map((angle, index) => skullPoint(level + (index === 1 ? arch : 0), angle));
  if (face.whiskers !== 'none') {
    tube(sketch, stroke(1.6, -0.62, 0.62, 0.6), [0.006, 0.014, 0.006], face.hair, 4);
  }
  for (const side of SIDES) {
    tube(sketch, stroke(5.05, side * 0.14, side * 0.75, 0.2), [0.004, 0.0055, 0.004], face.hair, 3);
    ball(
      sketch,
      skullPoint(EYE_LEVEL, side * 0.42),
      [0.007, 0.0065, 0.005],
      0x1c130d,
      isClose ? 6 : 4,
    );
    if (!isClose) {
      continue;
    }
    ball(sketch, skullPoint(EYE_LEVEL, side * 0.43, -0.002), [0.016, 0.0065, 0.006], 0xcfc2ac);
    ball(sketch, skullPoint(3.5, side * 1.62), [0.011, 0.026, 0.016], face.complexion, 5);
  }
  if (isClose) {
    tube(sketch, stroke(1.62, -0.36, 0.36, 0.04), [0.002, 0.005, 0.002], 0x7d4034, 4);
  }
}
