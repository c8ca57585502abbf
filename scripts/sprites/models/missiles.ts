import { Assembly } from '../kit/assembly';
import { blade } from '../kit/blade';
import { coats } from '../kit/hide';
import { type Girth, Limb } from '../kit/limb';
import { around, type Model, type Point, SIDES } from '../kit/model';
import { GUNMETAL, type Paint, SOOT } from '../kit/paints';

const ENAMEL: Paint = { colour: '#ffffff', wear: 0.15, gloss: 0.5, wet: 0.4 };
const EXHAUST: Paint = { colour: '#ffd27a', glow: 1 };

/** `bands` are colours, each with the share of the length from the tail at which it starts. */
function airframe(
  length: number,
  girth: Girth[],
  bands: [start: number, colour: string][],
): Assembly {
  const missile = new Assembly();
  const tail = -length / 2;
  const spine: Point[] = [
    [tail, 0, 0],
    [-tail, 0, 0],
  ];
  new Limb({ spine, girth }).build(missile, {
    paint: ENAMEL,
    rings: 200,
    sides: 24,
    tint: ({ along }) => coats(bands.findLast(([start]) => start <= along)?.[1] ?? '#ffffff'),
  });
  const [[, nozzle]] = girth;
  missile.rod({ from: [tail + 0.1, 0, 0], to: [tail - 0.02, 0, 0], radius: nozzle, paint: SOOT });
  missile.ball({ at: [tail, 0, 0], radius: nozzle * 0.75, paint: EXHAUST });
  return missile;
}

function fin(
  missile: Assembly,
  options: { x: number; chord: number; span: number; sweep: number; paint: Paint },
): void {
  const { x, chord, span, sweep, paint } = options;
  blade(missile, {
    leading: [
      [x, 0, 0],
      [x - sweep, 0, span],
    ],
    trailing: [
      [x - chord, 0, 0],
      [x - sweep - chord * 0.4, 0, span],
    ],
    thickness: 0.09,
    rings: 2,
    paint,
  });
}

export function stinger(): Model {
  const girth: Girth[] = [
    [0, 0.14],
    [0.05, 0.18],
    [0.84, 0.18],
    [0.95, 0.12],
    [1, 0],
  ];
  const missile = airframe(4, girth, [
    [0, '#555c60'],
    [0.07, '#e4e4dc'],
    [0.4, '#6d4a26'],
    [0.43, '#e4e4dc'],
    [0.66, '#e8b410'],
    [0.7, '#59683f'],
    [0.93, '#18242e'],
  ]);
  for (const roll of around(4)) {
    const quarter = missile.placed({ roll: roll + 45 });
    fin(quarter, {
      x: -1.15,
      chord: 0.8,
      span: 0.68,
      sweep: 0.5,
      paint: { ...ENAMEL, colour: '#c4301e' },
    });
    fin(quarter, { x: 1.35, chord: 0.42, span: 0.45, sweep: 0.26, paint: GUNMETAL });
  }
  return { assembly: missile, isWhole: true, bounce: 1 };
}

export function cruise(): Model {
  const girth: Girth[] = [
    [0, 0.24],
    [0.14, 0.44],
    [0.85, 0.44],
    [0.95, 0.31],
    [1, 0],
  ];
  const missile = airframe(8, girth, [
    [0, '#4a5258'],
    [0.05, '#c9ced0'],
    [0.3, '#6e767c'],
    [0.31, '#c9ced0'],
    [0.62, '#c4301e'],
    [0.66, '#c9ced0'],
    [0.76, '#e8b410'],
    [0.78, '#c9ced0'],
    [0.9, '#23292e'],
  ]);
  const paint = { ...ENAMEL, colour: '#8b959b' };
  for (const side of SIDES) {
    fin(missile.onSide(side).placed({ roll: -6 }), {
      x: 0.7,
      chord: 1.2,
      span: 2.3,
      sweep: 0.6,
      paint,
    });
  }
  for (const roll of around(4)) {
    fin(missile.placed({ roll: roll + 45 }), { x: -2.8, chord: 1, span: 1.2, sweep: 0.65, paint });
  }
  const spine: Point[] = [
    [-3, -0.25, 0],
    [-2.2, -0.48, 0],
    [-1.3, -0.58, 0],
  ];
  new Limb({
    spine,
    girth: [
      [0, 0.1],
      [1, 0.22],
    ],
  }).build(missile, { paint });
  missile.ball({ at: spine[2], radius: 0.2, scale: [0.3, 1, 1], paint: SOOT });
  return { assembly: missile, isWhole: true, belowDegrees: 6, bounce: 1 };
}
