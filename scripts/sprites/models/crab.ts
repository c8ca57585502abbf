import type { Color, Vector3 } from 'three';
import { VESSELS } from '../../../src/game/subhunt/sim/vessels';
import { Assembly } from '../kit/assembly';
import { eye, foamRound, scowl } from '../kit/creature';
import { block, bridge } from '../kit/deckhouse';
import { coats, mottle, ramp, spots } from '../kit/hide';
import { type Girth, Limb, type Spot, thorn } from '../kit/limb';
import { between, type Model, type Point, raised, SIDES, spread, swing } from '../kit/model';
import { GREY, IVORY, type Paint, RUST } from '../kit/paints';
import { paired, sculpt } from '../kit/sculpt';
import { lightGun, mediumTurret } from '../kit/weapons';

const CHITIN: Paint = { colour: '#ffffff', gloss: 0.3, wet: 0.7 };
const WRECK: Paint = { ...GREY, colour: '#66706f' };
const WEED: Paint = { colour: '#3f5a1e', wet: 0.5 };
const MAROON = '#45100f';
const SCARLET = '#a93214';
const CREAM = '#e8c48c';

function warts(place: Vector3): number {
  return ramp(spots(place, 2), 0.5, 0.92);
}

function armour(place: Vector3, back: number): Color {
  const height = back + 0.35 * mottle(place, 3.5);
  return coats(
    CREAM,
    [SCARLET, ramp(height, -1.1, -0.55)],
    [MAROON, ramp(height, -0.1, 0.8)],
    ['#e9a869', 0.7 * warts(place) ** 2],
  );
}

const PLATED = {
  paint: CHITIN,
  tint: ({ rest, back }: Spot) => armour(rest, back),
  relief: ({ rest }: Spot) => 0.25 * warts(rest),
};
const SPIKE = {
  paint: CHITIN,
  tint: ({ along }: Spot) => coats(MAROON, [CREAM, ramp(along, 0.3, 1)]),
};

const carapace = sculpt({
  lumps: [
    { at: [-5, 12, 0], radius: 15, scale: [1, 0.34, 1.12] },
    { at: [-5, 14.5, 0], radius: 10, scale: [1.1, 0.42, 0.9] },
    { at: [-5, 7.5, 0], radius: 11, scale: [1.05, 0.45, 1.05] },
    ...paired(
      { at: [-4, 14, 9], radius: 6.5, scale: [1.2, 0.55, 1] },
      { at: [-2, 12, 13], radius: 2.8, to: [-1, 13.5, 20], tipRadius: 0.4 },
      { at: [10, 13.6, 1], radius: 1.2, to: [8, 16.2, 7], tipRadius: 1.3 },
      { at: [9.6, 12.6, 4.8], radius: 2, isHollow: true },
    ),
    { at: [8.5, 8, 0], radius: 3.2, scale: [1, 0.8, 1.4], isHollow: true },
  ],
  blend: 1.8,
  cell: 0.38,
  paint: CHITIN,
  tint: (place, normal) => {
    const mouth = ramp(Math.hypot(place.x - 7, place.y - 8, place.z * 0.7), 3.9, 3);
    return armour(place, normal.y).lerp(coats('#1a0506'), mouth);
  },
  relief: (place) => 0.45 * warts(place) + 0.2 * mottle(place, 4),
});

/** One plate of a leg: narrow at the joints, bowed, and spiked along its back. */
function segment(side: Assembly, from: Point, to: Point, radius: number): void {
  const shares = [
    [0, 0],
    [0.05, 0.62],
    [0.14, 0.66],
    [0.55, 1],
    [0.88, 0.82],
    [0.95, 0.85],
    [1, 0],
  ];
  const girth = shares.map(([along, share]): Girth => [
    along,
    share * radius,
    share * radius * 0.8,
  ]);
  const spine = [
    between(from, to, -0.08),
    raised(between(from, to, 0.5), 0.6),
    between(from, to, 1.08),
  ];
  const limb = new Limb({ spine, girth, across: [from[2] - to[2], 0, to[0] - from[0]] });
  limb.build(side, { ...PLATED, rings: 30, sides: 18 });
  for (const along of [0.4, 0.62, 0.86]) {
    const spike: Point[] = [
      [0, -0.4, 0],
      [0.2, 0.7, 0],
      [0.8, 1.6, 0],
    ];
    thorn(limb.onSkin(side, along, 0), { spine: spike, radius: 0.6, ...SPIKE });
  }
}

function leg(body: Assembly, index: number, cycle: number): void {
  const stride = cycle + index * 0.37;
  const lift = swing(stride);
  const hip = body.placed({
    at: [-1 - index * 3.6, 0, 9 - index * 1.2],
    turn: 76 + index * 25 + 4 * swing(stride + 0.25),
  });
  const reach = 1 - index * 0.07;
  const knee: Point = [12.5 * reach, 15.5 + lift - index * 0.8, 0];
  const ankle: Point = [19 * reach, 8 + lift * 1.2, 0];
  segment(hip, [0, 7.5, 0], knee, 2.1);
  segment(hip, knee, ankle, 1.7);
  const spine: Point[] = [
    raised(ankle, 0.6),
    [20.2 * reach, 2.5 + lift, 0],
    [19.4 * reach, -4 + lift, 0],
  ];
  const foot = new Limb({
    spine,
    girth: [
      [0, 0],
      [0.08, 1.25],
      [0.5, 0.9],
      [1, 0.1],
    ],
  });
  foot.build(hip, {
    paint: CHITIN,
    tint: ({ along }) => coats(SCARLET, ['#1c0d0c', ramp(along, 0.15, 0.6)]),
  });
  foamRound(hip, foot, 0.9);
}

/** Curves down from its root, with teeth on the inside. */
function finger(hinge: Assembly, radius: number): void {
  const spine: Point[] = [
    [-1.5, -0.3, 0],
    [3, 1.1, 0],
    [6.8, 0.4, 0],
    [9.4, -1.9, 0],
  ];
  const limb = new Limb({
    spine,
    girth: [
      [0, 0],
      [0.12, radius],
      [0.55, radius * 0.72],
      [0.9, radius * 0.25],
      [1, 0],
    ],
  });
  limb.build(hinge, {
    paint: CHITIN,
    tint: ({ along, rest, back }) =>
      armour(rest, back * 0.4).lerp(coats('#160d0e'), ramp(along, 0.4, 0.75)),
  });
  for (const along of spread(0.34, 0.8, 5)) {
    const tooth: Point[] = [
      [0, -0.3, 0],
      [0, 1.1, 0],
    ];
    thorn(limb.onSkin(hinge, along, 180), { spine: tooth, radius: 0.6, paint: IVORY });
  }
}

function claw(body: Assembly, cycle: number): void {
  const wave = swing(cycle);
  const gape = 18 + 16 * swing(cycle + 0.12);
  const elbow: Point = [8.5, 7.5 + wave * 0.6, 19];
  const wrist: Point = [13, 12 + wave * 1.5, 19.5];
  segment(body, [2, 7.5, 9], elbow, 2.5);
  segment(body, elbow, wrist, 2.5);
  const hand = body.placed({ at: wrist, turn: -34, pitch: 34 + 9 * wave, roll: 38 });
  const spine: Point[] = [
    [-1.5, 0, 0],
    [9.5, 0, 0],
  ];
  const palm = new Limb({
    spine,
    girth: [
      [0, 0],
      [0.15, 2.4, 2],
      [0.6, 4, 2.9],
      [0.88, 3.3, 2],
      [1, 0],
    ],
  });
  palm.build(hand, { ...PLATED, rings: 40, sides: 48 });
  for (const along of spread(0.25, 0.75, 4)) {
    const spike: Point[] = [
      [0, -0.4, 0],
      [0.2, 0.9, 0],
      [1, 2, 0],
    ];
    thorn(palm.onSkin(hand, along, 0), { spine: spike, radius: 0.75, ...SPIKE });
  }
  finger(hand.placed({ at: [7.4, 1.7, 0], pitch: gape }), 1.8);
  finger(hand.placed({ at: [7.4, -1.7, 0], pitch: -6, roll: 180 }), 2);
}

function face(body: Assembly, cycle: number): void {
  const colours = { iris: '#e4ff3c', rim: '#6fae08' };
  const gaze = { at: [9.2, 13, 4.7], turn: 18, radius: 1.7 } as const;
  scowl(body, { ...gaze, colour: MAROON });
  eye(body, { ...gaze, pupil: [0.8, 0.2], ...colours });
  const chew = 0.5 * swing(cycle);
  for (const z of [1, 2.4, 3.9]) {
    const spine: Point[] = [
      [7.6, 10.8, z],
      [9.8, 9.2, z + 0.3],
      [9.6, 5.6 + z * 0.2, z - 0.8 + chew],
    ];
    thorn(body, { spine, radius: 0.8, paint: IVORY });
  }
  thorn(body, {
    spine: [
      [10, 13, 1],
      [14, 15.5, 2],
      [16.5, 19.5 + chew, 4],
    ],
    radius: 0.35,
    ...SPIKE,
  });
  for (const degrees of spread(35, 160, 9)) {
    const rim = body.placed({ at: [-5, 12.3, 0], scale: [1, 1, 1.12] }).placed({ turn: degrees });
    thorn(rim, {
      spine: [
        [13.5, 0, 0],
        [16, 0.5, 0],
        [17.8, 2, -0.6],
      ],
      radius: 1.2,
      ...SPIKE,
    });
    const strand: Point[] = [
      [14.4, -0.5, 1.4],
      [14.7, -2.5, 1.4],
      [14.3, -4 - (degrees % 3), 1.6],
    ];
    thorn(rim, { spine: strand, radius: 0.45, paint: WEED });
  }
}

function sunken(paint: Paint): Paint {
  const colour = coats(paint.colour).multiply(coats('#c4ccbc')).getStyle();
  return { ...paint, colour, wear: 1.7 };
}

function wreck(body: Assembly): void {
  const [front, centre] = VESSELS.crab.guns.map((gun) => gun.shellsPerSalvo);
  const deck = body.placed({ at: [-5, 17, 0], pitch: 4 });
  const slope = { front: -1.5, side: -0.5, aft: 1 };
  block(deck, {
    along: [-12, 9],
    up: [-1, 2.2],
    width: 10,
    chamfer: [0.3, 0.9],
    slope,
    paint: WRECK,
  });
  mediumTurret(deck, { at: [4, 2.2, 0], barrels: front, scale: 1.5 });
  bridge(deck, { along: [-8.5, -2], up: [2.2, 6], width: 6.5, scale: 1.5, paint: WRECK });
  lightGun(deck, { at: [-4.6, 6, 0], barrels: centre, scale: 1.4 });
  deck.line({
    points: [
      [-9, 2, 0],
      [-10.2, 9, 0],
      [-13, 11, 0],
    ],
    radius: 0.35,
    paint: RUST,
  });
  deck.rod({ from: [-10, 8, -3], to: [-10, 8, 3], radius: 0.22, paint: RUST });
  for (const side of SIDES) {
    for (const y of [0.2, 1.8]) {
      const rib: Point[] = [
        [-10, y, 4.5],
        [-13, y + 0.4, 4.8],
        [-15, y + 2, 5.6],
      ];
      thorn(deck.onSide(side), { spine: rib, radius: 0.5, paint: RUST });
    }
  }
}

/** The port side does what the starboard side did half a cycle before. */
export function crab(cycle: number): Model {
  const assembly = new Assembly();
  carapace(assembly);
  assembly.repainted(sunken, () => wreck(assembly));
  for (const side of SIDES) {
    const half = assembly.onSide(side);
    const phase = cycle + (side < 0 ? 0.5 : 0);
    face(half, phase);
    claw(half, phase);
    for (let index = 0; index < 4; index++) {
      leg(half, index, phase);
    }
  }
  return { assembly, bounce: 0.8 };
}
