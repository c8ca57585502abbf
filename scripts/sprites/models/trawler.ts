import { VESSELS } from '../../../src/game/subhunt/sim/vessels';
import { Assembly } from '../kit/assembly';
import { bridge, deckhouse } from '../kit/deckhouse';
import { funnel, lifebuoy, liferafts, searchlight, stay, whipAerial } from '../kit/fittings';
import { coats, mottle, ramp } from '../kit/hide';
import { Hull } from '../kit/hull';
import { emfCoil, truss, tyre } from '../kit/industry';
import { Limb } from '../kit/limb';
import { Livery } from '../kit/livery';
import { navigationRadar } from '../kit/masts';
import { between, type Model, type Point, raised, SIDES, spread, swing } from '../kit/model';
import { DARK_GREY, LAMP, LIVERY, ORANGE, type Paint, RED, RUST, SOOT, WHITE } from '../kit/paints';
import { seededRandom } from '../kit/random';
import type { Spot } from '../kit/sweep';

const TYPE = VESSELS.trawler;
const HOUSE: Paint = { ...WHITE, colour: '#d8d2bd', wear: 1.25 };
const GEAR: Paint = { ...ORANGE, colour: '#cf6a1c', wear: 1.3 };
const hull = new Hull({
  type: { ...TYPE, beamMetres: TYPE.beamMetres - 0.3 },
  freeboard: { stern: 3.6, waist: 3, stem: 7.4 },
  rake: 5,
  flare: 0.35,
});

const NETTING = {
  paint: { colour: '#ffffff' },
  rings: 50,
  sides: 36,
  tint: ({ rest }: Spot) =>
    coats(
      '#1f6f5c',
      ['#0c2c28', ramp(mottle(rest, 0.35), -0.2, 0.5)],
      ['#b5622a', ramp(mottle(rest, 1.6), 0.45, 0.6)],
    ),
  relief: ({ rest, around }: Spot) => 0.12 * mottle(rest, 0.6) + 0.06 * swing(around * 1.6),
};

function paintLivery(): Livery {
  const livery = new Livery({ length: TYPE.lengthMetres, height: 9, colour: '#24686e' });
  hull.stripe(livery, { below: [0, 0.75], colour: '#d6d0bb' });
  hull.neglect(livery, { streaks: 90, seed: 8 });
  hull.weather(livery, { scale: 0.7, seed: 5 });
  for (const x of spread(-20, 0, 8)) {
    livery.panel({ at: [x, hull.deckAt(x) - 1.2], size: [1.1, 0.28], colour: '#0c1012' });
  }
  return livery;
}

function wheelhouse(ship: Assembly): void {
  deckhouse(ship, { along: [-1, 13], up: [3, 7], width: 7.2, chamfer: [0.15, 0.5], paint: HOUSE });
  bridge(ship, { along: [3.5, 11], up: [7, 10], width: 6.4, slope: { front: -0.7 }, paint: HOUSE });
  funnel(ship, { at: [1, 7, 0], size: [2.6, 4.4, 2.2], rake: 0.5, band: RED, paint: GEAR });
  navigationRadar(ship, { at: [10, 10.2, 0] });
  truss(ship, {
    from: [6.5, 10, 0],
    to: [6.5, 13, 0],
    widths: [2.4, 1.5],
    bays: 2,
    radius: 0.11,
    paint: HOUSE,
  });
  emfCoil(ship, { at: [6.5, 13, 0], scale: 1.05 });
  ship.rod({
    from: hull.onDeck(18),
    to: [17.6, 13.5, 0],
    radius: 0.2,
    tipRadius: 0.1,
    paint: GEAR,
  });
  ship.ball({ at: [17.9, 12, 0], radius: 0.22, paint: LAMP });
  stay(ship, { from: [17.6, 13.3, 0], to: hull.onDeck(23.6), radius: 0.035 });
  for (const side of SIDES) {
    searchlight(ship, { at: [9.5, 10.1, side * 2.3] });
    liferafts(ship, { at: [1.5, 7, side * 3], count: 1 });
    lifebuoy(ship, { at: [6, 7.7, side * 3.6] });
    whipAerial(ship, { at: [4, 10, side * 2.6], height: 5, pitch: 8 });
  }
}

/** The outriggers are topped up, so that they stay within the beam that the rules give her. */
function outriggers(ship: Assembly): void {
  const masthead: Point = [-4, 17, 0];
  ship.rod({ from: [-4, 3, 0], to: masthead, radius: 0.32, tipRadius: 0.16, paint: GEAR });
  stay(ship, { from: masthead, to: [-21, 11.5, 0], radius: 0.04 });
  for (const side of SIDES) {
    const half = ship.onSide(side);
    const foot: Point = [-3.4, 3.4, 1.6];
    const tip: Point = [-10.5, 19, 5.2];
    truss(half, {
      from: foot,
      to: tip,
      widths: [0.95, 0.35],
      bays: 10,
      radius: 0.085,
      paint: GEAR,
    });
    stay(half, { from: masthead, to: tip, radius: 0.035 });
    const hook = raised(between(foot, tip, 0.8), -2);
    half.rod({ from: raised(hook, 2), to: hook, radius: 0.05, paint: SOOT });
    const net = new Limb({
      spine: [hook, [-9.3, 9, 4.2], [-10.2, 5, 3.8], [-11.5, 2.8, 3.4]],
      girth: [
        [0, 0.08],
        [0.3, 0.5, 0.3],
        [0.7, 1.35, 0.6],
        [1, 1.9, 0.9],
      ],
    });
    net.build(half, NETTING);
    for (const along of spread(0.25, 0.9, 8)) {
      net.onSkin(half, along, along * 170).ball({ radius: 0.24, paint: ORANGE });
    }
  }
}

function sternGear(ship: Assembly): void {
  for (const side of SIDES) {
    const half = ship.onSide(side);
    const head: Point = [-21, 11, 2.6];
    half.line({ points: [[-22, 3.4, 3], head, [-21, 11.4, 0]], radius: 0.38, paint: GEAR });
    half.rod({ from: [-18, 3.2, 3.6], to: head, radius: 0.22, paint: GEAR });
    half.ring({ at: [-21.6, 10, 2], radius: 0.4, thickness: 0.3, paint: SOOT });
    half.line({
      points: [
        [-15.5, 6.5, 1],
        [-21.6, 10.4, 2],
        [-23, 5, 3],
      ],
      radius: 0.045,
      paint: SOOT,
    });
    half.ball({ at: [-22.6, 3.9, 3.4], radius: 1.2, scale: [0.9, 1.3, 0.14], paint: RUST });
    half.rod({
      from: [-15.5, 5.4, 2.2],
      to: [-15.5, 5.4, 2.35],
      radius: 2,
      paint: { ...DARK_GREY, wear: 1.4 },
    });
    half.ring({ at: [-15.5, 5.4, 2.35], radius: 2, thickness: 0.2, paint: GEAR });
    half.line({
      points: [
        [-17, 3, 2.5],
        [-15.5, 5.5, 2.5],
        [-14, 3, 2.5],
      ],
      radius: 0.2,
      paint: GEAR,
    });
  }
  new Limb({
    spine: [
      [-15.5, 5.4, -2.2],
      [-15.5, 5.4, 2.2],
    ],
    girth: [
      [0, 1.5],
      [0.5, 1.9],
      [1, 1.5],
    ],
    across: [1, 0, 0],
  }).build(ship, NETTING);
  const trawl: Point[] = [
    [-15.8, 7, 0],
    [-19, 5.4, 0],
    [-22.4, 4.2, 0],
    [-23.4, 2.6, 0],
    [-23.4, -0.5, 0],
  ];
  new Limb({
    spine: trawl,
    girth: [
      [0, 0.3, 1.8],
      [0.5, 0.55, 1.2],
      [1, 0.3, 1.4],
    ],
  }).build(ship, NETTING);
}

function clutter(half: Assembly): void {
  const random = seededRandom(3);
  for (const x of [-13, -7, 4, 9]) {
    tyre(half, { at: hull.sideAt({ x, level: 0.55, side: 1.02 }), scale: 0.9 });
  }
  for (const x of spread(13.5, 17, 5)) {
    const at = raised(hull.sideAt({ x, level: 1, side: 0.8 }), 0.5);
    half.ball({ at, radius: 0.42, paint: random(0, 1) < 0.6 ? ORANGE : RED });
  }
  for (const x of spread(-7.5, -2.5, 5)) {
    const size: Point = [1.1, random(0.8, 2), 1];
    half.box({
      at: hull.onDeck(x, 4.2),
      size,
      paint: { colour: x % 2.5 === 0 ? '#2f66a8' : '#c9b13c', wear: 0.8 },
    });
  }
}

export function trawler(): Model {
  const ship = new Assembly();
  hull.build(ship, { ...LIVERY, wear: 0.9 });
  hull.strake(ship, { level: 1, radius: 0.1, paint: RUST });
  hull.strake(ship, { level: 0.45, radius: 0.09, paint: SOOT });
  hull.rails(ship, { from: 8, to: 23.7, scale: 1 });
  hull.anchors(ship, { x: 19.5, scale: 0.8 });
  wheelhouse(ship);
  outriggers(ship);
  sternGear(ship);
  for (const side of SIDES) {
    clutter(ship.onSide(side));
  }
  return { assembly: ship, livery: paintLivery(), bounce: 0.35 };
}
