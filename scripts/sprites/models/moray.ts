import type { Color, Vector3 } from 'three';
import { Assembly } from '../kit/assembly';
import { blade } from '../kit/blade';
import { eye, foamRound } from '../kit/creature';
import { coats, mottle, ramp, spots } from '../kit/hide';
import { type Girth, Limb, thorn } from '../kit/limb';
import { between, type Model, type Point, SIDES, spread, swing } from '../kit/model';
import { IVORY, type Paint, WET_SKIN } from '../kit/paints';
import { paired, sculpt } from '../kit/sculpt';
import type { Spot } from '../kit/sweep';

const MEMBRANE: Paint = { colour: '#ffffff', wet: 0.4, glow: 0.2 };
const GULLET = '#8e1c2c';
const COIL_METRES = 19;
const GIRTH: Girth[] = [
  [0, 0],
  [0.04, 0.8, 0.5],
  [0.25, 2, 1.7],
  [0.6, 2.9, 2.6],
  [0.85, 2.8, 2.5],
  [1, 2.7, 2.3],
];

function leopard(place: Vector3, back: number): Color {
  return coats(
    '#1d4426',
    ['#5f8a26', ramp(mottle(place, 4) - back, -0.9, 0.7)],
    ['#0a1a12', ramp(spots(place, 1.7) + 0.15 * mottle(place, 1), 0.42, 0.56)],
    ['#d5d23c', 0.8 * ramp(spots(place, 0.9), 0.68, 0.8)],
    ['#dcd38a', ramp(back + 0.15 * mottle(place, 1.5), -0.5, -0.8)],
  );
}

function folds({ rest, back }: Spot): number {
  return ramp(back, -0.3, -0.7) * ramp(swing(rest.x / 1.5), 0.3, 1);
}

function webbing({ along, rest }: Spot): Color {
  return coats(
    '#27461f',
    ['#c8481c', ramp(along + 0.15 * mottle(rest, 1), 0.15, 0.6)],
    ['#f2b830', ramp(along, 0.7, 1)],
  );
}

const skull = sculpt({
  lumps: [
    { at: [0, 0, 0], radius: 2.7, scale: [1.2, 1, 0.9] },
    { at: [2, 0.7, 0], radius: 2.3, to: [9, 0.3, 0], tipRadius: 0.85, scale: [1, 0.82, 1.1] },
    { at: [9.2, 0.1, 0], radius: 0.8 },
    ...paired(
      { at: [2.4, 2.5, 1.5], radius: 0.6, to: [5.8, 1.45, 1.1], tipRadius: 0.35 },
      { at: [1.5, -0.5, 1.9], radius: 0.8, to: [8.4, -0.2, 0.7], tipRadius: 0.35 },
      { at: [8.6, 0.8, 0.5], radius: 0.25, to: [9.4, 1.6, 0.8], tipRadius: 0.2 },
    ),
    { at: [3, -1.7, 0], radius: 1.5, to: [8, -0.8, 0], tipRadius: 0.5, isHollow: true },
  ],
  blend: 0.8,
  cell: 0.17,
  paint: WET_SKIN,
  tint: (place, normal) => {
    const palate = ramp(normal.y - Math.max(normal.x, 0), -0.55, -0.85) * ramp(place.x, 1, 2);
    return leopard(place.clone().multiplyScalar(1.5), normal.y * 0.5 + 0.3).lerp(
      coats(GULLET),
      palate,
    );
  },
  relief: (place) => 0.08 * mottle(place, 0.9),
});

const jaw = sculpt({
  lumps: [
    { at: [-0.5, -0.2, 0], radius: 2, to: [3, -0.5, 0], tipRadius: 1.3 },
    ...paired({ at: [0.5, 0.2, 1.6], radius: 0.9, to: [8.2, 0, 0.45], tipRadius: 0.45 }),
    { at: [3, -0.5, 0], radius: 1.1, to: [8.4, -0.1, 0], tipRadius: 0.55 },
    { at: [2.4, 1.3, 0], radius: 1.2, to: [7.4, 0.7, 0], tipRadius: 0.4, isHollow: true },
  ],
  blend: 0.8,
  cell: 0.19,
  paint: WET_SKIN,
  tint: (place, normal) =>
    leopard(place.clone().multiplyScalar(1.5), normal.y).lerp(
      coats(GULLET),
      ramp(normal.y, 0.4, 0.75),
    ),
});

/** A row of fangs that rise from the gum and rake back. */
function fangs(gum: Assembly, from: Point, to: Point): void {
  spread(0, 1, 8).forEach((share, index) => {
    const length = (index % 2 === 1 ? 1.5 : 0.9) * (0.8 + 0.7 * share);
    const spine: Point[] = [
      [0, -0.2, 0],
      [0.08, length * 0.55, 0],
      [-0.25, length, 0],
    ];
    thorn(gum.placed({ at: between(from, to, share) }), { spine, radius: 0.3, paint: IVORY });
  });
}

/** A fan of webbed spines behind the jaw, which gives the head its breadth from ahead. */
function frill(cheek: Assembly, flare: number): void {
  const fan = cheek.placed({ at: [-0.3, 0, 1.5], turn: -18 - 22 * flare });
  const tips = spread(-0.17, 0.17, 5).map((turns): Point => [
    -6 * swing(turns + 0.25),
    6.2 * swing(turns) + 0.6,
    1,
  ]);
  tips.forEach((tip, index) => {
    const root: Point = [0, (index - 2) * 0.6, 0];
    thorn(fan, {
      spine: [root, between(root, tip, 1.15)],
      radius: 0.3,
      paint: WET_SKIN,
      tint: () => coats('#1b2d16'),
    });
    if (index > 0) {
      const scallop = between(root, between(tip, tips[index - 1], 0.5), 0.8);
      for (const rib of [tip, tips[index - 1]]) {
        blade(fan, {
          leading: [root, rib],
          trailing: [root, scallop],
          thickness: 0.04,
          rings: 8,
          paint: MEMBRANE,
          tint: webbing,
        });
      }
    }
  });
}

function head(neck: Assembly, cycle: number): void {
  const gape = 0.5 + 0.5 * swing(cycle);
  const upper = neck.placed({ pitch: 6 + 10 * gape });
  const lower = neck.placed({ at: [0.8, -1.3, 0], pitch: -14 - 20 * gape });
  skull(upper);
  jaw(lower);
  neck.ball({ at: [1.9, -1, 0], radius: 1.65, paint: { colour: '#3c0a12', wet: 0.5 } });
  for (const side of SIDES) {
    const cheek = upper.onSide(side);
    const colours = { iris: '#ffe12e', rim: '#e0480c' };
    eye(cheek, { at: [4.3, 1.25, 1.65], turn: 52, radius: 0.78, pupil: [0.8, 0.22], ...colours });
    fangs(cheek.placed({ scale: [1, -1, 1] }), [3.2, 0.9, 1.7], [9.2, 0.4, 0.45]);
    fangs(lower.onSide(side), [2.8, 0.6, 1.4], [8.2, 0.3, 0.4]);
    frill(cheek, gape);
  }
}

function crest(assembly: Assembly, body: Limb): void {
  const stations = spread(0, 0.995, 241);
  const rows = [0, 0.55, 1].map((level) =>
    stations.map((along, index) => {
      const [height] = body.girthAt(along);
      const scallop = Math.abs((index % 6) / 3 - 1) ** 2;
      return body.pointAt(along, height * 0.95 + level * (1 + height * 0.15 + scallop * 1.1));
    }),
  );
  assembly.skin({ rows: rows.slice(0, 2), paint: { ...MEMBRANE, colour: '#8f3517' } });
  assembly.skin({ rows: rows.slice(1), paint: { ...MEMBRANE, colour: '#dd7a20' } });
  for (let index = 0; index < stations.length; index += 6) {
    const spine = [rows[0][index], between(rows[0][index], rows[2][index], 1.15)];
    thorn(assembly, { spine, radius: 0.24, paint: { colour: '#1b2d16' } });
  }
}

export function moray(cycle: number): Model {
  const assembly = new Assembly();
  const lunge = swing(cycle);
  const bob = swing(cycle + 0.25);
  const coils = spread(-29, 6, 36).map((x): Point => {
    const wave = swing(x / COIL_METRES + cycle) * (4.2 + 1.8 * ramp(x, -29, -10));
    return [x, wave - 7 * ramp(x, 0, 7) * (0.6 + wave / 7), 0];
  });
  const rearing: Point[] = [
    [9, -5, 0],
    [14.5, -3, 0],
    [17, 3, 0],
    [15 + 0.3 * lunge, 10, 0],
    [12.8 + 0.7 * lunge, 16 + 0.4 * bob, 0],
    [15 + 1.1 * lunge, 20.4 + 0.6 * bob, 0],
    [19.4 + 1.2 * lunge, 20.6 + 0.6 * bob, 0],
  ];
  const body = new Limb({ spine: [...coils, ...rearing], girth: GIRTH });
  body.build(assembly, {
    paint: WET_SKIN,
    rings: 420,
    sides: 48,
    // The pattern is measured from the head, as the coils change the body's length.
    tint: (spot) => {
      const place = spot.rest.clone().setX(spot.rest.x - body.length);
      return leopard(place, spot.back).lerp(
        coats('#6b6a2c'),
        0.7 * folds({ ...spot, rest: place }),
      );
    },
  });
  crest(assembly, body);
  head(body.joint(assembly, 1).placed({ scale: 1.12 }), cycle);
  foamRound(assembly, body, 1);
  return { assembly, bounce: 0.9 };
}
