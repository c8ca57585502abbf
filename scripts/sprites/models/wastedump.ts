import { VESSELS } from '../../../src/game/subhunt/sim/vessels';
import { Assembly, type Placement } from '../kit/assembly';
import { bridge, deckhouse } from '../kit/deckhouse';
import { coats, mottle, ramp } from '../kit/hide';
import { crane, emfCoil, truss, tyre } from '../kit/industry';
import { Limb } from '../kit/limb';
import { around, type Model, type Pair, type Point, spread, swing } from '../kit/model';
import { OOZE, type Paint, RUST, SOOT, TIMBER } from '../kit/paints';
import { type Random, seededRandom } from '../kit/random';
import { drumHeap, ooze, wasteDrum } from '../kit/waste';

const TYPE = VESSELS.wastedump;
const DECK = 6;
const DRUM_METRES = 3.5;
const ROTTEN: Paint[] = ['#5b4636', '#4a4f48', '#6e3f22', '#39403c'].map((colour) => ({
  colour,
  wear: 1.5,
}));
const FADED: Paint = { colour: '#a7ab98', wear: 1.7 };

/** A point on a rounded oblong that is `share` of the size that the rules give it. */
function rimAt(degrees: number, share: number, y: number): Point {
  const [x, z] = [swing(degrees / 360 + 0.25), swing(degrees / 360)];
  const reach = share / (x ** 4 + z ** 4) ** 0.25 / 2;
  return [x * reach * TYPE.lengthMetres, y, z * reach * TYPE.beamMetres];
}

function caisson(dump: Assembly, random: Random): void {
  const ring = (share: number, y: number) =>
    spread(0, 360, 49).map((degrees) => rimAt(degrees, share, y));
  dump.skin({
    rows: [ring(0.84, 0), ring(0.84, DECK), ring(0, DECK)],
    paint: { ...SOOT, wear: 1 },
  });
  dump.skin({
    rows: [ring(1, 0), ring(0.97, 0.35), ring(0.84, 0.8)],
    paint: { ...OOZE, colour: '#4fb818' },
  });
  for (const degrees of around(56)) {
    const pile = dump.placed({
      at: rimAt(degrees, 0.87, 0),
      turn: degrees,
      pitch: random(-4, 6),
      roll: random(-5, 5),
    });
    const height = DECK + random(-2.6, 1.6);
    const outline: Pair[] = [
      [-1.7, -1],
      [1.7, -1],
      [1.7, height + random(-1, 1)],
      [random(-1, 1), height - random(0, 1.4)],
      [-1.7, height],
    ];
    pile.plate({
      outline,
      thickness: 0.5,
      turn: 90,
      paint: ROTTEN[Math.floor(random(0, ROTTEN.length))],
    });
    pile.rod({
      from: [0.4, -1, 1.6],
      to: [0.4, height + random(0, 2.5), 1.6],
      radius: 0.36,
      paint: degrees % 45 === 0 ? TIMBER : RUST,
    });
    if (random(0, 1) < 0.2) {
      tyre(pile, { at: [0.7, 2.6, 0], turn: 90, scale: 1.7 });
    }
  }
  dump.line({ points: ring(0.89, 3.4), radius: 0.28, paint: RUST });
  for (const degrees of around(13)) {
    const bearing = degrees + random(-7, 7);
    const spine = [
      rimAt(bearing, 0.8, DECK + 1.4),
      rimAt(bearing, 0.89, DECK),
      rimAt(bearing, 0.91, 3),
      rimAt(bearing, 0.92, -0.4),
    ];
    ooze(dump, { spine, radius: random(0.35, 1) });
    const adrift = {
      at: rimAt(bearing + 9, 0.94, 0.5),
      turn: random(0, 360),
      pitch: random(20, 90),
    };
    wasteDrum(dump, { ...adrift, scale: DRUM_METRES * 0.66 }, random);
  }
}

/** A dented pressure tank, 10 m long about its middle, eaten through in luminous patches. */
function tank(dump: Assembly, placement: Placement): void {
  const cradle = dump.placed(placement);
  const shell = new Limb({
    spine: [
      [-5, 0, 0],
      [5, 0, 0],
    ],
    girth: [
      [0, 0],
      [0.05, 1.9],
      [0.16, 2.6],
      [0.84, 2.6],
      [0.95, 1.9],
      [1, 0],
    ],
  });
  shell.build(cradle, {
    paint: { colour: '#ffffff', wear: 1, gloss: 0.2 },
    rings: 50,
    sides: 48,
    tint: ({ along, rest }) =>
      coats(
        '#b4b8a6',
        ['#d9a912', ramp(Math.abs(along - 0.5), 0.11, 0.09)],
        ['#6b3415', ramp(mottle(rest, 2.2), 0, 0.4)],
      ),
    relief: ({ rest }) => -0.4 * ramp(mottle(rest, 2.2), 0.2, 0.9),
  });
  for (const x of [-2.8, 2.8]) {
    cradle.ring({ at: [x, 0, 0], turn: 90, radius: 2.6, thickness: 0.3, paint: RUST });
  }
  for (const roll of [0, 130, 230]) {
    const run = spread(0.04, 0.3, 5).map((turns): Point => [
      1 - turns * 9,
      2.62 * swing(turns + 0.25),
      2.62 * swing(turns),
    ]);
    ooze(cradle.placed({ roll }), { spine: run, radius: 0.4 });
  }
}

function vat(deck: Assembly): void {
  const tub = deck.placed({ at: [-14, 0, -11], pitch: 4, roll: -3 });
  tub.lathe({
    profile: [
      [7, 0],
      [7, 13],
      [7.4, 13.4],
      [6.6, 13.4],
    ],
    sides: 32,
    paint: FADED,
  });
  tub.ball({ at: [0, 13.2, 0], radius: 6.9, scale: [1, 0.2, 1], paint: OOZE });
  for (const y of [3.5, 7, 10.5]) {
    tub.ring({ at: [0, y, 0], roll: 90, radius: 7, thickness: 0.45, paint: RUST });
  }
  around(9).forEach((turn, index) => {
    const spine: Point[] = [
      [6.4, 13.8, 0],
      [7.45, 13, 0],
      [7.15, 11, 0.2],
      [7.1, 9 - (index % 4) * 2.4, 0],
    ];
    ooze(tub.placed({ turn }), { spine, radius: 0.6 });
    tub
      .placed({ turn: turn * 2.3 })
      .ball({ at: [1 + index * 0.5, 14, 0], radius: 0.6 + (index % 3) * 0.35, paint: OOZE });
  });
  const outfall: Point[] = [
    [-14, 9, -4],
    [-14, 9, 6],
    [-18, 6, 16],
    [-19, 4, 26],
  ];
  new Limb({
    spine: outfall,
    girth: [
      [0, 1.1],
      [1, 1.2],
    ],
    across: [1, 0, 0],
  }).build(deck, { paint: ROTTEN[2] });
  ooze(deck, {
    spine: [
      [-19, 4.2, 25],
      [-19, 3, 27.3],
      [-19, -1, 28],
      [-19, -6.5, 28.2],
    ],
    radius: 1.1,
  });
}

export function wastedump(): Model {
  const dump = new Assembly();
  const deck = dump.placed({ at: [0, DECK, 0] });
  const random = seededRandom(17);
  caisson(dump, random);
  vat(deck);
  const drums = { drumMetres: DRUM_METRES, random };
  drumHeap(deck, { at: [6, 0, 4], size: [16, 12, 16], ...drums });
  drumHeap(deck, { at: [-15, 0, 13], size: [10, 5, 9], ...drums });
  drumHeap(deck, { at: [13, 0, -15], size: [12, 5.5, 7], ...drums });
  for (const degrees of around(7)) {
    const spine = [0.08, 0.4, 0.7, 1].map((reach): Point => [
      reach * 17,
      13.2 * (1 - reach ** 1.7) + 0.3,
      swing(reach),
    ]);
    ooze(deck.placed({ at: [6, 0, 4], turn: degrees + 15 }), { spine, radius: 0.9 });
  }
  tank(deck, { at: [5, 3.6, 20], pitch: 12, turn: 10, scale: 1.35 });
  tank(deck, { at: [23, 6, -4], pitch: 76, turn: 190, scale: 1.4 });
  tank(deck, { at: [-2, 3.4, -20], pitch: -9, turn: -12, scale: 1.2 });
  const hut = deck.placed({ at: [-24, 0, 3], roll: 5 });
  deckhouse(hut, { along: [-4, 4], up: [-1, 5], width: 9, scale: 1.5, paint: ROTTEN[1] });
  bridge(hut, { along: [-3, 3], up: [5, 8.6], width: 7, scale: 1.6, paint: FADED });
  crane(deck, {
    at: [-2, 2, -10],
    turn: 40,
    pitch: -5,
    tip: [14, 16],
    scale: 1.3,
    paint: { colour: '#a5661c', wear: 1.6 },
  });
  for (const [x, z, lean] of [
    [23, 17, -4],
    [-24, 17, 5],
    [19, -19, -3],
  ]) {
    const pylon = deck.placed({ at: [x, 0, z], pitch: lean });
    truss(pylon, {
      from: [0, 0, 0],
      to: [0, 10, 0],
      widths: [4, 2.4],
      bays: 3,
      radius: 0.28,
      paint: RUST,
    });
    emfCoil(pylon, { at: [0, 10, 0], scale: 1.8 });
  }
  return { assembly: dump, bounce: 0.4 };
}
