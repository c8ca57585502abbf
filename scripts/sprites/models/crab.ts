import { VESSELS } from '../../../src/game/subhunt/sim/vessels';
import { Assembly } from '../kit/assembly';
import { eye, scowl } from '../kit/creature';
import { block, bridge } from '../kit/deckhouse';
import { coats, mottle, ramp } from '../kit/hide';
import { thorn } from '../kit/limb';
import { type Model, type Point, SIDES, spread, swing } from '../kit/model';
import { GREY, IVORY, type Paint, RUST } from '../kit/paints';
import { paired, sculpt } from '../kit/sculpt';
import { lightGun, mediumTurret } from '../kit/weapons';
import { claw, leg } from './crabLimbs';
import { armour, CHITIN, MAROON, SPIKE, warts } from './crabShell';

const WRECK: Paint = { ...GREY, colour: '#66706f' };
const WEED: Paint = { colour: '#3f5a1e', wet: 0.5 };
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
