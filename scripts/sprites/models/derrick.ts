import { VESSELS } from '../../../src/game/subhunt/sim/vessels';
import { Assembly } from '../kit/assembly';
import { block, bridge, panes, roofRail } from '../kit/deckhouse';
import { boat } from '../kit/fittings';
import { coats, mottle, ramp } from '../kit/hide';
import { crane, truss } from '../kit/industry';
import { Limb } from '../kit/limb';
import { radome } from '../kit/masts';
import { around, type Model, type Pair, type Point, SIDES, spread } from '../kit/model';
import {
  DARK_GREY,
  GREY,
  GUNMETAL,
  LAMP,
  ORANGE,
  type Paint,
  RED,
  RUST,
  SOOT,
  STEEL,
  WHITE,
  YELLOW,
} from '../kit/paints';
import { lightGun, mediumTurret } from '../kit/weapons';

const TYPE = VESSELS.derrick;
const EDGE = TYPE.lengthMetres / 2;
const DECK = 23;
const LEG: Paint = { ...YELLOW, colour: '#dc9a1a', wear: 1.1 };
const GIRDER: Paint = { colour: '#7f2c1e', wear: 0.9 };
const BLUE: Paint = { colour: '#2c5f86', wear: 0.9 };
const WEED: Paint = { colour: '#20271c', wear: 0.8, wet: 0.4 };

function jacket(rig: Assembly): void {
  for (const turn of around(4)) {
    const face = rig.placed({ turn });
    const corner = (y: number, side = 1): Point => [22 - y * 0.2, y, side * (22 - y * 0.2)];
    face.rod({ from: corner(-1), to: corner(17), radius: 2.5, tipRadius: 2.2, paint: LEG });
    face.rod({ from: corner(-1), to: corner(2.4), radius: 2.7, paint: WEED });
    for (const y of [5, 10, 15]) {
      face.rod({ from: corner(y), to: corner(y + 0.6), radius: 2.75, paint: RUST });
    }
    face.rod({ from: corner(4.5, -1), to: corner(4.5), radius: 0.75, paint: LEG });
    for (const side of SIDES) {
      face.rod({ from: corner(4.5, side), to: corner(16, 0), radius: 0.7, paint: LEG });
    }
    face.rod({ from: [2, 0, 2], to: [2, 17, 2], radius: 0.55, paint: RUST });
    face.box({ at: [23.5, 16, 0], size: [1, 1.3, 48], paint: GIRDER });
    const zigzag = spread(-23.5, 23.5, 11).map((z, index): Point => [
      23.6,
      index % 2 ? DECK - 1 : 17,
      z,
    ]);
    face.line({ points: zigzag, radius: 0.36, paint: YELLOW });
    for (const z of [-14, 0, 14]) {
      face.ball({ at: [25, DECK - 2, z], radius: 0.42, paint: LAMP });
    }
  }
  block(rig, {
    along: [-21, 21],
    up: [16.4, DECK - 1],
    width: 42,
    paint: { ...DARK_GREY, wear: 1 },
  });
  const deck = {
    along: [-25, 25],
    up: [DECK - 1.5, DECK],
    width: 50,
    chamfer: [0.05, 0.05],
    paint: GIRDER,
  } as const;
  block(rig, deck);
  roofRail(rig, deck, 1.7);
}

function drillTower(deck: Assembly): void {
  const top = TYPE.heightMetres - DECK;
  const levels = spread(7, top - 2, 5);
  const widthAt = (y: number) => 12.5 - y * 0.21;
  block(deck, {
    along: [-7, 7],
    up: [0, 6],
    width: 14,
    chamfer: [0.05, 0.05],
    paint: { ...GREY, wear: 1 },
  });
  block(deck, { along: [-6.5, 6.5], up: [6, 10.5], width: 13, chamfer: [0.05, 0.05], paint: BLUE });
  levels.slice(1).forEach((y, index) => {
    const foot = levels[index];
    const widths: Pair = [widthAt(foot), widthAt(y)];
    truss(deck, {
      from: [0, foot, 0],
      to: [0, y, 0],
      widths,
      bays: 2,
      radius: 0.4,
      paint: index % 2 ? RED : WHITE,
    });
  });
  deck.box({ at: [0, 26, 0], size: [8.6, 2, 8.6], paint: WHITE });
  deck.box({ at: [0, top - 2, 0], size: [4.6, 2, 4.6], paint: RED });
  deck.rod({ from: [0, 7, 0], to: [0, top, 0], radius: 0.3, paint: GUNMETAL });
  deck.box({ at: [0, 18, 0], size: [1.8, 4, 1.8], paint: YELLOW });
  deck.ball({ at: [0, top + 0.6, 0], radius: 0.6, paint: { colour: '#ff3020', glow: 1 } });
}

function quarters(deck: Assembly): void {
  const house = deck.placed({ at: [0, 0, 17] });
  for (const foot of [0, 3.3, 6.6]) {
    const storey = {
      along: [-23, -4],
      up: [foot, foot + 3],
      width: 13,
      chamfer: [0.1, 0.1],
      paint: WHITE,
    } as const;
    block(house, storey);
    panes(house, storey, { levels: [0.4, 0.75], pitch: 2.1, fill: 0.55 });
    house.box({ at: [-13.5, foot + 3, 0], size: [20, 0.3, 14], paint: ORANGE });
  }
  bridge(house, { along: [-12, -5], up: [9.9, 13], width: 9, scale: 1.6, paint: WHITE });
  radome(house, { at: [-8, 13, 0], scale: 1.8 });
  const pad = deck.placed({ at: [-EDGE + 10, 13.5, EDGE - 10] });
  const profile: Pair[] = [
    [0, -1.6],
    [7.5, -0.9],
    [10, -0.3],
    [10, 0.3],
    [0, 0.3],
  ];
  pad.lathe({ profile, sides: 8, paint: { colour: '#2d7050', wear: 0.5 } });
  pad.lathe({
    profile: [
      [10.02, 0],
      [10.02, 0.4],
    ],
    sides: 8,
    paint: YELLOW,
  });
  for (const turn of around(6)) {
    pad.placed({ turn }).rod({ from: [8, -0.8, 0], to: [2, -6, 0], radius: 0.28, paint: WHITE });
  }
  for (const x of [-14, 0]) {
    boat(deck, { at: [x, -4.5, 26.6], scale: 1.3 });
  }
}

function refinery(deck: Assembly): void {
  for (const [x, z, height] of [
    [13, -19, 13],
    [18.5, -13, 9],
    [-18, -9, 7],
  ]) {
    const profile: Pair[] = [
      [2.3, 0],
      [2.3, height],
      [1.6, height + 1.1],
      [0, height + 1.6],
    ];
    deck.lathe({ at: [x, 0, z], profile, paint: { ...STEEL, wear: 0.8 } });
    deck.ring({ at: [x, height * 0.7, z], roll: 90, radius: 2.5, thickness: 0.5, paint: YELLOW });
    const pipe: Point[] = [
      [x, height + 1.5, z],
      [x - 1, height + 2.6, z],
      [x - 3.4, height + 2.2, z],
      [x - 3.6, 0, z],
    ];
    deck.line({ points: pipe, radius: 0.35, paint: ORANGE });
  }
  for (const x of [-6, 3]) {
    deck.ball({ at: [x, 4.2, -19], radius: 3.8, paint: WHITE });
    deck.rod({ from: [x, 0, -19], to: [x, 3, -19], radius: 2.8, paint: DARK_GREY });
  }
  [BLUE, ORANGE, GREY, RED].forEach((paint, index) => {
    const at: Point = [12 + (index % 2) * 7, Math.floor(index / 2) * 2.7, 21];
    deck.box({ at, size: [6.4, 2.6, 3], paint: { ...paint, wear: 1 } });
  });
  crane(deck, { at: [9, 0, 14], turn: 30, tip: [15, 17], scale: 1.45, paint: YELLOW });
  crane(deck, { at: [-17, 0, -19], turn: 215, tip: [10, 17], scale: 1.3, paint: YELLOW });
}

function flare(deck: Assembly): void {
  const tip: Point = [EDGE - 3, 23, -EDGE + 3];
  truss(deck, { from: [19, 0, -20], to: tip, widths: [3, 1], bays: 7, radius: 0.28, paint: WHITE });
  const burner = deck.placed({ at: tip });
  burner.rod({ from: [0, -1, 0], to: [0, 1.4, 0], radius: 0.6, paint: SOOT });
  const flame = new Limb({
    spine: [
      [0, 1.2, 0],
      [0.3, 4, -0.3],
      [-0.9, 7, 0.6],
      [-0.6, 10.5, 0.4],
    ],
    girth: [
      [0, 0.4],
      [0.3, 1.7],
      [0.65, 1],
      [1, 0],
    ],
  });
  flame.build(burner, {
    paint: { colour: '#ffffff', glow: 1 },
    tint: ({ along, rest }) =>
      coats('#ffe98a', ['#f85a0c', ramp(along + 0.25 * mottle(rest, 1.5), 0.05, 0.6)]),
    relief: ({ along, rest }) => 0.45 * along * mottle(rest, 1.4),
  });
}

/** Sponsons reach the edge of the square that the rules give it. */
function armament(deck: Assembly): void {
  const [front, centre, rear] = TYPE.guns.map((gun) => gun.shellsPerSalvo);
  const profile: Pair[] = [
    [0, -6],
    [2, -5],
    [5, -1],
    [5, 0.8],
    [0, 0.8],
  ];
  for (const [turn, barrels] of [
    [0, front],
    [180, rear],
    [270, centre],
  ]) {
    const sponson = deck.placed({ turn }).placed({ at: [EDGE - 5, 0, 0] });
    sponson.lathe({ profile, sides: 24, paint: { ...GREY, wear: 0.9 } });
    if (turn === 270) {
      lightGun(sponson, { at: [-1, 0.8, 0], barrels, scale: 1.9, turn: 70 });
    } else {
      mediumTurret(sponson, { at: [-1.5, 0.8, 0], barrels, scale: 1.45, turn: 65 });
    }
  }
}

export function derrick(): Model {
  const rig = new Assembly();
  const deck = rig.placed({ at: [0, DECK, 0] });
  jacket(rig);
  drillTower(deck);
  quarters(deck);
  refinery(deck);
  flare(deck);
  armament(deck);
  return { assembly: rig, bounce: 0.5 };
}
