import { Assembly } from '../kit/assembly';
import { foamRound } from '../kit/creature';
import { coats, ramp } from '../kit/hide';
import { type Girth, Limb, thorn } from '../kit/limb';
import { between, type Point, raised, spread, swing } from '../kit/model';
import { IVORY } from '../kit/paints';
import { armour, CHITIN, PLATED, SCARLET, SPIKE } from './crabShell';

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

export function leg(body: Assembly, index: number, cycle: number): void {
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

export function claw(body: Assembly, cycle: number): void {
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
