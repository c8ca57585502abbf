import { VESSELS } from '../../../src/game/subhunt/sim/vessels';
import { Assembly } from '../kit/assembly';
import { bridge, deckhouse } from '../kit/deckhouse';
import {
  boat,
  bollards,
  funnel,
  lifebuoy,
  railing,
  searchlight,
  stay,
  ventilator,
} from '../kit/fittings';
import { Hull } from '../kit/hull';
import { emfCoil, truss, tyre } from '../kit/industry';
import { Livery } from '../kit/livery';
import { navigationRadar } from '../kit/masts';
import {
  around,
  between,
  type Model,
  type Pair,
  type Point,
  raised,
  SIDES,
  spread,
} from '../kit/model';
import {
  CANVAS,
  DARK_GREY,
  GUNMETAL,
  LIVERY,
  type Paint,
  RED,
  RUST,
  SOOT,
  STEEL,
  WHITE,
} from '../kit/paints';

const TYPE = VESSELS.whaler;
const HOUSE: Paint = { ...WHITE, wear: 0.95 };
const BUFF: Paint = { colour: '#c99a4e', wear: 0.9 };
const hull = new Hull({
  type: { ...TYPE, beamMetres: TYPE.beamMetres - 0.2 },
  freeboard: { stern: 3.8, waist: 2.7, stem: 10.5 },
  rake: 9,
  flare: 0.6,
});

function paintLivery(): Livery {
  const livery = new Livery({ length: TYPE.lengthMetres, height: 12, colour: '#343c45' });
  hull.stripe(livery, { below: [0.45, 0.8], colour: '#d9d6ca' });
  hull.neglect(livery, { streaks: 60, seed: 12 });
  for (const x of spread(-9, 3, 9)) {
    livery.stain({ at: [x, 2.6], width: 0.5 + (x % 0.7), drop: 3.2, colour: '#8c1410f0' });
  }
  hull.weather(livery, { scale: 0.85, seed: 7 });
  return livery;
}

function harpoonGun(ship: Assembly): void {
  const platform = ship.placed({ at: [30.6, 10.4, 0] });
  platform.lathe({
    profile: [
      [1, -1.5],
      [2.2, 0],
      [2.2, 0.25],
      [0, 0.25],
    ],
    scale: [1.3, 1, 1],
    paint: DARK_GREY,
  });
  platform.rod({ from: [0, 0, 0], to: [0, 2, 0], radius: 0.7, tipRadius: 0.4, paint: GUNMETAL });
  const gun = platform.placed({ at: [0, 2.3, 0], pitch: 9 });
  gun.rod({
    from: [-1.5, 0, 0],
    to: [2, 0, 0],
    radius: 0.52,
    tipRadius: 0.36,
    paint: { ...DARK_GREY, gloss: 0.7 },
  });
  gun.line({
    points: [
      [-1.5, 0, 0],
      [-2.6, 0.1, 0],
      [-2.9, -0.5, 0],
    ],
    radius: 0.12,
    paint: GUNMETAL,
  });
  gun.rod({ from: [-1.2, 0.75, 0], to: [1.6, 0.65, 0], radius: 0.07, paint: STEEL });
  gun.rod({ from: [2, 0, 0], to: [4, 0, 0], radius: 0.14, paint: STEEL });
  gun.rod({ from: [3.9, 0, 0], to: [5.2, 0, 0], radius: 0.34, tipRadius: 0.01, paint: RED });
  for (const roll of around(4)) {
    gun
      .placed({ roll })
      .rod({ from: [3.9, 0.1, 0], to: [2.9, 0.7, 0], radius: 0.12, tipRadius: 0.03, paint: STEEL });
  }
  const rope: Point[] = [
    [3, 2.7, 0],
    [3.3, 1.4, 0],
    [2.8, 0.5, 0],
    [2, 0.3, 0],
  ];
  platform.line({ points: rope, radius: 0.08, paint: CANVAS });
}

/** The gunner's way from the bridge to the bow. */
function catwalk(ship: Assembly): void {
  const from: Point = [6, 9.2, 0];
  const to: Point = [28.2, 10.5, 0];
  truss(ship, {
    from: raised(from, -0.4),
    to: raised(to, -0.4),
    widths: [0.9, 0.9],
    bays: 16,
    radius: 0.13,
    paint: DARK_GREY,
  });
  for (const side of SIDES) {
    const posts = spread(0, 1, 12).map((share) => between(from, to, share));
    railing(ship.placed({ at: [0, 0, side * 0.5] }), { posts, scale: 1.15 });
    for (const share of [0.25, 0.7]) {
      const top = between(from, to, share);
      ship.rod({ from: hull.onDeck(top[0], side * 1.6), to: top, radius: 0.13, paint: HOUSE });
    }
  }
}

function foremast(ship: Assembly): void {
  const truck: Point = [14.6, 25, 0];
  ship.rod({ from: hull.onDeck(16), to: truck, radius: 0.42, tipRadius: 0.14, paint: BUFF });
  const barrel: Pair[] = [
    [0, 0],
    [0.75, 0],
    [0.98, 0.9],
    [0.92, 2],
    [0, 2],
  ];
  ship.lathe({ at: [15.5, 19.6, 0], profile: barrel, paint: HOUSE });
  ship.ring({ at: [15.5, 21.4, 0], roll: 90, radius: 0.95, thickness: 0.3, paint: SOOT });
  stay(ship, { from: [14.8, 23, 0], to: [27, 10.6, 0], radius: 0.04 });
  stay(ship, { from: truck, to: [-22, 18, 0], radius: 0.035 });
  for (const side of SIDES) {
    const top: Point = [15, 19.4, side * 0.3];
    const feet = [12, 14.4].map((x) => hull.sideAt({ x, level: 1, side }));
    for (const from of feet) {
      ship.rod({ from, to: top, radius: 0.05, paint: SOOT });
    }
    for (const share of spread(0.08, 0.8, 11)) {
      ship.line({
        points: feet.map((foot) => between(foot, top, share)),
        radius: 0.035,
        paint: SOOT,
      });
    }
  }
}

function superstructure(ship: Assembly): void {
  deckhouse(ship, { along: [-26, 6], up: [2.7, 6], width: 7.4, chamfer: [0.4, 0.5], paint: HOUSE });
  deckhouse(ship, { along: [-4, 6], up: [6, 9], width: 7.6, chamfer: [0.2, 0.6], paint: HOUSE });
  bridge(ship, {
    along: [-2.5, 4.5],
    up: [9, 11.8],
    width: 6.6,
    slope: { front: -0.3 },
    paint: HOUSE,
  });
  navigationRadar(ship, { at: [2.5, 12, 0], scale: 1.3 });
  funnel(ship, { at: [-9.5, 6, 0], size: [6, 8.6, 4.2], rake: 1.5, band: RED, paint: BUFF });
  truss(ship, {
    from: [-22, 6, 0],
    to: [-22, 11.5, 0],
    widths: [3, 1.7],
    bays: 3,
    radius: 0.13,
    paint: BUFF,
  });
  emfCoil(ship, { at: [-22, 11.5, 0], scale: 1.3 });
  for (const side of SIDES) {
    boat(ship, { at: [-16.5, 5.8, side * 4.3], scale: 0.9 });
    searchlight(ship, { at: [-0.5, 11.9, side * 2.4], scale: 1.2 });
    ventilator(ship, { at: [-5.3, 6, side * 2.6], scale: 1.6 });
    lifebuoy(ship, { at: [1, 9.6, side * 3.9] });
    bollards(ship, { at: hull.onDeck(-32, side * 3) });
    const winch = ship.placed({ at: raised(hull.onDeck(9.5, side * 2), 1.1) });
    winch.rod({ from: [0, 0, -1], to: [0, 0, 1], radius: 0.9, paint: CANVAS });
    winch.rod({ from: [0, 0, side], to: [0, 0, side * 1.2], radius: 1.25, paint: RUST });
    for (const x of [-20, -13, 7]) {
      tyre(ship, { at: hull.sideAt({ x, level: 0.55, side }) });
    }
  }
}

export function whaler(): Model {
  const ship = new Assembly();
  hull.build(ship, { ...LIVERY, wear: 0.6, gloss: 0.25 });
  hull.strake(ship, { level: 1, radius: 0.1, paint: DARK_GREY });
  hull.rails(ship, { from: -35.8, to: -22, scale: 1 });
  hull.anchors(ship, { x: 28, scale: 1 });
  superstructure(ship);
  catwalk(ship);
  foremast(ship);
  harpoonGun(ship);
  return { assembly: ship, livery: paintLivery(), bounce: 0.45 };
}
