import { CatmullRomCurve3, type Color, Vector3 } from 'three';
import { Assembly } from '../kit/assembly';
import { blade } from '../kit/blade';
import { droplet, eye, foamRound } from '../kit/creature';
import { dorsalFin, flukes } from '../kit/flukes';
import { coats, mottle, ramp, spots } from '../kit/hide';
import { type Girth, Limb } from '../kit/limb';
import { type Model, type Point, SIDES, swing } from '../kit/model';
import { WET_SKIN } from '../kit/paints';
import { seededRandom } from '../kit/random';
import type { Spot } from '../kit/sweep';

const SLATE = '#2c3d50';
const CREAM = '#e4e6e2';
const VERTEBRA_METRES = 6.2;
const GIRTH: Girth[] = [
  [0, 0.35, 0.5],
  [0.08, 1.05, 0.6],
  [0.25, 2.3, 1.7],
  [0.45, 3.6, 3.5],
  [0.62, 3.9, 4],
  [0.78, 3.3, 3.5],
  [0.9, 2.3, 2.7],
  [0.97, 1.25, 1.6],
  [1, 0],
];

/** Heights of six vertebrae, tail first: the head lifts, the back rolls, the flukes rise and sink. */
const SOUNDING = [
  [-2, -2.4, -1.4, 0.4, 2.6, 4.6],
  [-2.6, -1.8, -0.2, 1.2, 2, 2],
  [-2.6, -0.6, 1.4, 1.8, 0.4, -1.8],
  [-0.6, 1.6, 2, 0, -3.2, -6.5],
  [3.4, 2.8, 0.4, -3.4, -7.5, -11],
  [6.6, 2.2, -2, -6, -9.5, -12],
  [2.6, -2.6, -5, -6, -5.4, -3.6],
  [-1.6, -4, -4.2, -2.6, -0.2, 2.2],
];

function bodyAt(cycle: number): Limb {
  const spine: Point[] = [];
  let x = 0;
  for (let vertebra = 0; vertebra < SOUNDING[0].length; vertebra++) {
    const keys = SOUNDING.map((heights, key) => new Vector3(key, heights[vertebra], 0));
    const { y } = new CatmullRomCurve3(keys, true, 'catmullrom').getPoint(cycle);
    const rise = y - (spine.at(-1)?.[1] ?? y);
    x += Math.sqrt(VERTEBRA_METRES ** 2 - rise ** 2);
    spine.push([x, y, 0]);
  }
  const middle = (spine[0][0] + x) / 2 - 1.5;
  return new Limb({ spine: spine.map(([ahead, y]) => [ahead - middle, y, 0]), girth: GIRTH });
}

/** The line of the lips, as a `back`: it arches over the jaw and drops below the eye. */
function lipAt(along: number): number {
  return 0.42 - 0.5 * ramp(along, 0.86, 0.75) - 0.2 * ramp(along, 0.9, 1);
}

function lips({ along, back }: Spot): number {
  return ramp(Math.abs(back - lipAt(along)), 0.07, 0.01) * ramp(along, 0.74, 0.77);
}

function pleats({ along, around, back }: Spot): number {
  const throat = ramp(back, lipAt(along) - 0.3, lipAt(along) - 0.45) * ramp(along, 0.5, 0.62);
  return throat * ramp(swing(around * 4.6), 0.2, 0.9);
}

function knobs({ along, back, rest }: Spot): number {
  return ramp(spots(rest, 1.15), 0.55, 0.9) * ramp(along, 0.8, 0.86) * ramp(back, -0.1, 0.2);
}

function hide(spot: Spot): Color {
  const { along, back, rest } = spot;
  const belly = -0.45 + 0.55 * ramp(along, 0.65, 0.9) + 0.2 * mottle(rest, 1.8);
  return coats(
    SLATE,
    ['#4d6479', ramp(mottle(rest, 2.6) - back * 0.6, -0.6, 0.8)],
    ['#9fb0ba', 0.7 * ramp(spots(rest, 0.9), 0.72, 0.85) * ramp(mottle(rest, 5), -0.1, 0.4)],
    [CREAM, ramp(back, belly + 0.1, belly - 0.1)],
    ['#44566a', 0.85 * pleats(spot)],
    ['#9aa5a6', 0.6 * knobs(spot)],
    ['#0b1016', lips(spot)],
  );
}

function piebald({ back, rest }: Spot): Color {
  return coats(SLATE, [CREAM, ramp(back + 0.3 * mottle(rest, 0.2), -0.45, -0.7)]);
}

function blow(head: Assembly, strength: number): void {
  const random = seededRandom(6);
  for (let drop = 0; drop < 700 * strength; drop++) {
    const rise = Math.sqrt(random(0, 1));
    const reach = (0.15 + 2 * rise ** 3) * Math.sqrt(random(0, 1));
    const turns = random(0, 1);
    const y = (rise * 6 - reach ** 2 * 0.4) * strength;
    droplet(head, [reach * swing(turns) - rise, y, reach * swing(turns + 0.25)], random(0.07, 0.2));
  }
}

export function whale(cycle: number): Model {
  const assembly = new Assembly();
  const body = bodyAt(cycle);
  body.build(assembly, {
    paint: WET_SKIN,
    rings: 190,
    sides: 130,
    tint: hide,
    relief: (spot) => 0.2 * knobs(spot) - 0.16 * lips(spot) - 0.06 * pleats(spot),
  });
  dorsalFin(body.onSkin(assembly, 0.34, 0).placed({ scale: [2, 1.3, 2.6] }), () => coats(SLATE));
  flukes(body.joint(assembly, 0.015).placed({ scale: 6 }), piebald);
  const wave = ramp(swing(cycle + 0.2), -0.2, 1);
  for (const side of SIDES) {
    const flank = body.joint(assembly, 0.66).onSide(side);
    blade(flank.placed({ at: [0, -1, 3.2], roll: 25 - 58 * wave }), {
      leading: [
        [1.1, 0, 0],
        [0.7, 0, 3],
        [-1.4, 0.3, 6],
        [-4.6, 1, 8],
      ],
      trailing: [
        [-1, 0, 0],
        [-1.9, -0.8, 2.6],
        [-3.1, -0.4, 5.4],
        [-4.9, 0.9, 7.8],
      ],
      thickness: 0.2,
      paint: WET_SKIN,
      tint: ({ along, rest }) =>
        coats(CREAM, [SLATE, ramp(along + 0.3 * mottle(rest, 1), 0.45, 0.2)]),
    });
    const colours = { iris: '#3a2a1c', rim: '#8c9aa3' };
    const socket = body.onSkin(assembly, 0.755, side * 82);
    eye(socket, { at: [0, -0.15, 0], pitch: 90, radius: 0.45, pupil: [0.65, 0.65], ...colours });
  }
  blow(assembly.placed({ at: body.pointAt(0.8, 3) }), ramp(Math.abs(cycle - 0.09), 0.15, 0.02));
  foamRound(assembly, body, 0.8);
  return { assembly, bounce: 0.9 };
}
