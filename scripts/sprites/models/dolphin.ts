import type { Color } from 'three';
import { Assembly } from '../kit/assembly';
import { blade } from '../kit/blade';
import { foamRound } from '../kit/creature';
import { dorsalFin, flukes } from '../kit/flukes';
import { coats, mottle, ramp } from '../kit/hide';
import { bentSpine, type Girth, Limb } from '../kit/limb';
import { type Model, type Point, SIDES, swing } from '../kit/model';
import { WET_SKIN } from '../kit/paints';
import type { Spot } from '../kit/sweep';

const BODY_METRES = 9.2;
const CAPE = '#33495f';
const GIRTH: Girth[] = [
  [0, 0.07, 0.1],
  [0.08, 0.27, 0.15],
  [0.25, 0.62, 0.42],
  [0.45, 0.98, 0.86],
  [0.62, 1.06, 0.98],
  [0.78, 0.88, 0.8],
  [0.87, 0.68, 0.6],
  [0.905, 0.5, 0.45],
  [0.928, 0.25, 0.28],
  [0.985, 0.15, 0.16],
  [1, 0],
];

function hide({ along, back, rest }: Spot): Color {
  const smile =
    -0.3 +
    0.25 * ramp(along, 0.885, 0.85) -
    0.16 * swing((0.93 - along) * 6) * ramp(along, 0.94, 0.92);
  const flank = back + 0.16 * swing(along * 1.4 + 0.2) + 0.05 * mottle(rest, 0.7);
  return coats(
    '#f3eeea',
    ['#8399ab', ramp(flank, -0.5, -0.2)],
    [CAPE, ramp(flank, 0.1, 0.55)],
    [CAPE, ramp(along, 0.25, 0.05)],
    ['#141c26', ramp(Math.abs(back - smile), 0.1, 0.03) * ramp(along, 0.85, 0.865)],
  );
}

function bodyAt(cycle: number): Limb {
  const leap = -swing(cycle + 0.25);
  const pitch = 36 * swing(cycle);
  const arch = 26 + 40 * leap;
  const kick = 22 * swing(cycle + 0.1);
  const spine = bentSpine(
    BODY_METRES,
    (along) => pitch - arch * (Math.min(along, 0.8) - 0.55) - kick * ramp(along, 0.35, 0),
  );
  const [middleX, middleY] = spine[Math.round(spine.length * 0.46)];
  const height = 1.5 + 2 * leap;
  const centred = spine.map(([x, y]): Point => [x - middleX, y - middleY + height, 0]);
  return new Limb({ spine: centred, girth: GIRTH });
}

export function dolphin(cycle: number): Model {
  const assembly = new Assembly();
  const body = bodyAt(cycle);
  const dark = () => coats(CAPE);
  body.build(assembly, {
    paint: WET_SKIN,
    rings: 160,
    sides: 64,
    tint: hide,
    relief: ({ along, back }) => 0.14 * ramp(back, 0, 1) * ramp(Math.abs(along - 0.89), 0.045, 0),
  });
  dorsalFin(body.onSkin(assembly, 0.52, 0).placed({ scale: 1.05 }), dark);
  flukes(body.joint(assembly, 0.02).placed({ scale: 1.45 }), dark);
  for (const side of SIDES) {
    blade(body.joint(assembly, 0.73).onSide(side), {
      leading: [
        [0.35, -0.4, 0.6],
        [0.05, -0.9, 1.1],
        [-0.95, -1.45, 1.5],
      ],
      trailing: [
        [-0.35, -0.4, 0.65],
        [-0.55, -0.85, 1.05],
        [-1, -1.4, 1.48],
      ],
      thickness: 0.2,
      paint: WET_SKIN,
      tint: dark,
    });
    const paint = { colour: '#07090c', wet: 1 };
    body.onSkin(assembly, 0.845, side * 80).ball({ radius: 0.1, scale: [1.25, 0.6, 1], paint });
  }
  foamRound(assembly, body, 0.45);
  return { assembly, bounce: 0.9 };
}
