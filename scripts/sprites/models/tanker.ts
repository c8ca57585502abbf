import { VESSELS } from '../../../src/game/subhunt/sim/vessels';
import { Assembly } from '../kit/assembly';
import { block, bridge, panes, roofRail } from '../kit/deckhouse';
import { boat, bollards, funnel, railing, stay, ventilator } from '../kit/fittings';
import { Hull } from '../kit/hull';
import { crane } from '../kit/industry';
import { Livery } from '../kit/livery';
import { latticeMast, navigationRadar, radome, topmast } from '../kit/masts';
import { type Model, type Pair, type Point, raised, SIDES, spread } from '../kit/model';
import { GUNMETAL, type Paint, PALE_GREY, RED, WHITE, YELLOW } from '../kit/paints';

const TYPE = VESSELS.tanker;
const DECK = 10;
const STOREY_METRES = 3.1;
const HOUSE: Paint = { ...WHITE, colour: '#ebe8de' };
const OXIDE: Paint = { colour: '#8f3d2a', wear: 0.6 };
const hull = new Hull({
  type: TYPE,
  freeboard: { stern: DECK + 0.3, waist: DECK, stem: DECK + 2.6 },
  rake: 8,
  flare: 0.2,
});

function paintLivery(): Livery {
  const livery = new Livery({ length: TYPE.lengthMetres, height: 15, colour: '#28364a' });
  livery.band({ from: 0, to: 4.2, colour: '#a53a26' });
  hull.stripe(livery, { below: [0, 0.8], colour: '#dedcd2' });
  hull.neglect(livery, { streaks: 34, seed: 4 });
  hull.weather(livery, { scale: 1.2, seed: 14 });
  for (const x of [-55, 0, 55]) {
    livery.patch({
      outline: [
        [x - 1, 8.2],
        [x + 1, 8.2],
        [x, 6.4],
      ],
      colour: '#dedcd2',
    });
  }
  return livery;
}

function house(ship: Assembly): void {
  for (let storey = 0; storey < 5; storey++) {
    const foot = DECK + storey * STOREY_METRES;
    const along: Pair = [storey < 2 ? -97 + storey * 3 : -83 + storey * 0.6, -67];
    const slope = { aft: 0, front: 0, side: 0 };
    const shape = {
      along,
      up: [foot, foot + STOREY_METRES],
      width: 22 - storey,
      chamfer: [0.15, 0.15],
      slope,
      paint: HOUSE,
    } as const;
    block(ship, shape);
    block(ship, {
      ...shape,
      along: [along[0] - 1.5, -66.7],
      up: [foot + 2.8, foot + STOREY_METRES],
      width: shape.width + 2.4,
    });
    panes(ship, shape, { levels: [0.38, 0.68], pitch: 2.4, fill: 0.42 });
    roofRail(ship, shape, 1.3);
  }
  const top = DECK + 5 * STOREY_METRES;
  bridge(ship, {
    along: [-78, -67],
    up: [top, top + 3.4],
    width: 18,
    scale: 1.7,
    slope: { front: -0.7 },
    paint: HOUSE,
  });
  ship.box({ at: [-70.5, top, 0], size: [4.5, 1.4, 31], paint: HOUSE });
  const platform = latticeMast(ship, {
    at: [-73, top + 3.4, 0],
    height: 6,
    footWidth: 3,
    rake: 0.5,
    legRadius: 0.22,
  });
  topmast(ship, { at: platform, scale: 1.1 });
  navigationRadar(ship, { at: [-69, top + 3.7, 0], scale: 2 });
  const paint = { colour: '#1f5f9c', wear: 0.4, gloss: 0.3 };
  funnel(ship, { at: [-88.5, DECK + 6, 0], size: [10, 15, 8], rake: 1.5, band: YELLOW, paint });
  for (const side of SIDES) {
    ship.rod({
      from: [-70.5, top - 7, side * 9.5],
      to: [-70.5, top, side * 14.5],
      radius: 0.4,
      paint: HOUSE,
    });
    radome(ship, { at: [-77, top + 3.4, side * 6], scale: 1.3 });
    boat(ship, { at: [-77, DECK + 3, side * 12.2], scale: 1.5 });
  }
}

function pipework(ship: Assembly): void {
  const deck = ship.placed({ at: [0, DECK, 0] });
  deck.box({ at: [8, 4.2, 0], size: [150, 0.4, 2], paint: PALE_GREY });
  railing(deck, { posts: spread(-66, 83, 38).map((x) => [x, 4.5, 0]), scale: 1.4, paint: YELLOW });
  for (const side of SIDES) {
    const half = deck.onSide(side);
    [PALE_GREY, OXIDE].forEach((paint, index) => {
      const [y, z] = [3.2 - index * 1.2, 1.8 + index * 1.6];
      half.line({
        points: [
          [-66, y, z],
          [72 - index * 12, y, z],
          [74 - index * 12, 0, z],
        ],
        radius: 0.48,
        paint,
      });
    });
    for (const x of spread(-60, 80, 19)) {
      half.box({ at: [x, 0, 1.3], size: [0.5, 4.2, 2.6], paint: OXIDE });
    }
    [RED, YELLOW, PALE_GREY, YELLOW, RED].forEach((paint, index) => {
      const x = index * 3 - 2;
      const points: Point[] = [
        [x, 3, 2],
        [x, 5.2, 4],
        [x, 5.2, 9],
        [x, 2.6, 11],
        [x, 2.6, 14],
      ];
      half.line({ points, radius: 0.5, paint });
      half.rod({ from: [x, 2.6, 14], to: [x, 2.6, 14.4], radius: 0.9, paint });
    });
    half.box({ at: [4, 0, 13.5], size: [17, 1.2, 3], paint: GUNMETAL });
    for (const x of [-54, -36, -19, 26, 43, 60]) {
      const profile: Pair[] = [
        [2.2, 0],
        [2.2, 1.8],
        [2.5, 1.8],
        [1.6, 2.6],
        [0, 2.9],
      ];
      const z = hull.sideAt({ x, level: 1, side: 1 })[2] - 4;
      half.lathe({ at: [x, 0.2, z], profile, paint: HOUSE });
      half.rod({ from: [x + 4, 0, z - 1], to: [x + 4, 7, z - 1], radius: 0.22, paint: HOUSE });
      half.ball({ at: [x + 4, 7, z - 1], radius: 0.5, paint: RED });
    }
    crane(half, {
      at: [4 - side * 13, 0, 6],
      turn: side < 0 ? 0 : 180,
      tip: [15, 11],
      scale: 1.25,
      paint: YELLOW,
    });
  }
}

function forecastle(ship: Assembly): void {
  const masthead: Point = [92, 27, 0];
  ship.rod({ from: hull.onDeck(92), to: masthead, radius: 0.7, tipRadius: 0.25, paint: HOUSE });
  ship.box({ at: raised(masthead, -4), size: [2.4, 0.4, 4], paint: HOUSE });
  stay(ship, { from: masthead, to: hull.onDeck(104), radius: 0.06 });
  block(ship, { along: [79, 87], up: [DECK + 1, DECK + 5], width: 7, paint: HOUSE });
  for (const side of SIDES) {
    ventilator(ship, { at: hull.onDeck(96, side), scale: 2 });
    for (const x of [-101, -45, 34, 74, 89]) {
      bollards(ship, { at: hull.sideAt({ x, level: 1, side: side * 0.88 }), scale: 2.2 });
    }
  }
}

export function tanker(): Model {
  const ship = new Assembly();
  hull.build(ship);
  hull.rails(ship, { from: -104.7, to: 104.5, scale: 1.4 });
  hull.anchors(ship, { x: 94, scale: 2 });
  ship.ball({
    at: [95, -0.4, 0],
    radius: 2.6,
    scale: [3.3, 1, 1],
    paint: { ...OXIDE, colour: '#8a2f20', gloss: 0.4 },
  });
  house(ship);
  pipework(ship);
  forecastle(ship);
  return { assembly: ship, livery: paintLivery(), bounce: 0.4 };
}
