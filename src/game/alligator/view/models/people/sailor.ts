import { chance, pick, type Random } from '../../../../core/random';
import { COLOURS, shade, stained, type Paint } from '../kit/paint';
import { ball, lathe, tube, type Profile } from '../kit/shapes';
import type { Sketch } from '../kit/sketch';
import { SIDES, type Point } from '../kit/space';
import { BODY, type Costume } from './figure';
import { head, type Face } from './head';

export interface Clothes {
  shirt: number;
  trousers: number;
  cap: number | null;
  hasRolledSleeves?: boolean;
}

export const NAVY_BLUE = 0x2f4066;

const COMPLEXIONS = [0xd9a583, 0xcf9670, 0xe0b090, 0xbd8560, 0x7d5238];
const HAIR = [0x2b1d14, 0x4a2f1c, 0x6b4423, 0x1a1512, 0x70665a];
const WHISKERS = ['none', 'moustache', 'beard', 'beard'] as const;

/** A limb that hangs from the origin: radii at depths below it, from the top down. */
export function limb(sketch: Sketch, profile: Profile, paint: Paint, sides: number): void {
  const upwards = profile.map(([radius, depth]) => [radius, -depth] as const).toReversed();
  lathe(sketch, upwards, paint, sides);
}

export function boot(sketch: Sketch, size: number, paint: Paint, sides: number): void {
  const at = (up: number, aft: number): Point => [0, up * size - BODY.shin, aft * size];
  const path = [at(0.06, 0.08), at(0.06, 0.04), at(0.045, -0.13), at(0.03, -0.19)];
  tube(sketch, path, [0, 0.06 * size, 0.048 * size, 0], paint, sides);
}

/** `sides` is how round his limbs are: 4 for a man seen from afar, 9 for a portrait. */
export function sailor(random: Random, clothes: Clothes, sides: number): Costume {
  const face: Face = {
    complexion: pick(random, COMPLEXIONS),
    hair: pick(random, HAIR),
    whiskers: pick(random, WHISKERS),
    cap: clothes.cap,
  };
  const hasBraces = clothes.hasRolledSleeves && chance(random, 0.7);
  const shirt = stained(clothes.shirt, shade(clothes.shirt, 0.3), 0.9);
  const trousers = stained(clothes.trousers, COLOURS.tar, 0.5);
  return {
    head: (sketch) => head(sketch, face, sides),
    torso(sketch) {
      trunk(sketch, [trousers, trousers, shirt, shirt, shirt, shirt, face.complexion], sides + 2);
      if (sides >= 5) {
        neckerchief(sketch, clothes.shirt === NAVY_BLUE ? COLOURS.soot : 0x7c2a22);
      }
      if (sides >= 8 && hasBraces) {
        braces(sketch);
      }
    },
    upperArm(sketch) {
      const sleeve: Profile = [
        [0, -0.045],
        [0.046, -0.025],
        [0.064, 0.06],
        [0.052, BODY.upperArm],
        [0, BODY.upperArm + 0.045],
      ];
      limb(sketch, sleeve, shirt, sides);
    },
    forearm(sketch) {
      const arm: Profile = [
        [0.042, 0],
        [0.046, 0.07],
        [0.028, BODY.forearm - 0.04],
      ];
      limb(sketch, arm, clothes.hasRolledSleeves ? face.complexion : shirt, sides);
      ball(sketch, [0, -BODY.forearm, 0], [0.046, 0.056, 0.04], face.complexion, sides);
    },
    thigh(sketch) {
      const leg: Profile = [
        [0.09, -0.03],
        [0.068, BODY.thigh],
        [0, BODY.thigh + 0.06],
      ];
      limb(sketch, leg, trousers, sides);
    },
    shin(sketch) {
      const leg: Profile = [
        [0.066, 0],
        [0.062, BODY.shin - 0.07],
      ];
      limb(sketch, leg, trousers, sides);
      boot(sketch, 1, COLOURS.tar, 4);
    },
  };
}

/** Seven paints: two for the hips, four up to the collar, and one for the neck. */
export function trunk(sketch: Sketch, paints: Paint[], sides: number): void {
  const profile: Profile = [
    [0.1, -0.1],
    [0.18, -0.02],
    [0.16, 0.12],
    [0.19, 0.32],
    [0.2, 0.43],
    [0.145, 0.49],
    [0.062, 0.525],
    [0.055, 0.6],
  ];
  sketch.place({ scale: [1, 1, 0.68] }, () => lathe(sketch, profile, paints, sides));
}

function neckerchief(sketch: Sketch, colour: number): void {
  const knot: Point = [0, 0.44, -0.135];
  for (const side of SIDES) {
    const path: Point[] = [[side * 0.05, 0.54, 0.04], [side * 0.07, 0.515, -0.05], knot];
    tube(sketch, [...path, [side * 0.025, 0.34, -0.14]], [0.02, 0.024, 0.015, 0.008], colour, 4);
  }
}

function braces(sketch: Sketch): void {
  for (const side of SIDES) {
    const path: Point[] = [
      [side * 0.07, 0.11, -0.097],
      [side * 0.1, 0.32, -0.108],
      [side * 0.115, 0.44, -0.113],
      [side * 0.12, 0.5, -0.055],
      [side * 0.12, 0.505, 0.04],
    ];
    tube(sketch, path, 0.014, 0x4a3423, 4);
  }
}
