import { VESSELS } from '../../../src/game/subhunt/sim/vessels';
import { Assembly } from '../kit/assembly';
import { splinter } from '../kit/camouflage';
import { block, bridge, deckhouse, roofRail } from '../kit/deckhouse';
import {
  boat,
  bollards,
  funnel,
  liferafts,
  searchlight,
  stay,
  ventilator,
  whipAerial,
} from '../kit/fittings';
import { Hull } from '../kit/hull';
import { Livery } from '../kit/livery';
import { director, latticeMast, navigationRadar, radome, searchRadar, topmast } from '../kit/masts';
import { type Model, raised, SIDES } from '../kit/model';
import { DARK_GREY, GREY, GUNMETAL, RED } from '../kit/paints';
import { heavyTurret, mediumTurret } from '../kit/weapons';

const TYPE = VESSELS.battleship;
/** Fittings are larger than life, or they would vanish at this ship's pixels per metre. */
const scale = 1.5;
const hull = new Hull({
  type: TYPE,
  freeboard: { stern: 8, waist: 8, stem: 14 },
  rake: 13,
  flare: 0.42,
});

function paintLivery(): Livery {
  const livery = new Livery({ length: TYPE.lengthMetres, height: 56, colour: '#848c92' });
  const [dark, pale] = ['#30363e', '#b9bec0'];
  splinter(livery, { foot: [-120, -88], height: 9, lean: -1.2, colour: dark });
  splinter(livery, { foot: [-56, -40], height: 27, lean: 0.9, colour: dark });
  splinter(livery, { foot: [-40, -33], height: 27, lean: 0.9, colour: pale });
  splinter(livery, { foot: [18, 36], height: 30, lean: -0.7, colour: dark });
  splinter(livery, { foot: [36, 44], height: 30, lean: -0.7, colour: pale });
  splinter(livery, { foot: [66, 73], height: 15, lean: 1.3, colour: pale });
  splinter(livery, { foot: [73, 100], height: 15, lean: 1.3, colour: dark });
  hull.weather(livery, { scale: 1.6, seed: 7 });
  livery.stain({ at: [96.5, 10], width: 1.6, drop: 9, colour: '#86400fd0' });
  return livery;
}

function tower(ship: Assembly): void {
  const top = TYPE.heightMetres;
  deckhouse(ship, { along: [4, 33], up: [17, 21], width: 15, chamfer: [0.3, 0.7], scale });
  bridge(ship, { along: [18, 32], up: [21, 24.8], width: 17, chamfer: [0.3, 0.6], scale });
  deckhouse(ship, { along: [9, 24], up: [21, 28.5], width: 10.5, chamfer: [0.4, 0.6], scale });
  deckhouse(ship, { along: [11, 22], up: [28.5, top - 3.6], width: 8, scale });
  bridge(ship, {
    along: [11, 24],
    up: [top - 3.6, top],
    width: 11.5,
    slope: { front: -0.6 },
    scale,
  });
  block(ship, { along: [13, 18], up: [27.6, 29.6], width: 19, slope: { side: -1 }, paint: GREY });
  director(ship, { at: [19.5, top, 0], scale: 1.9 });
  director(ship, { at: [27.5, 24.8, 0], scale: 1.4 });
}

function citadel(ship: Assembly): void {
  deckhouse(ship, { along: [-48, 38], up: [8, 13], width: 22, chamfer: [0.6, 0.8], scale });
  deckhouse(ship, { along: [-44, 35], up: [13, 17], width: 14, chamfer: [0.5, 0.7], scale });
  deckhouse(ship, { along: [-42, -28], up: [17, 21.5], width: 10, scale });
  bridge(ship, { along: [-41, -35], up: [21.5, 25], width: 7, scale });
  director(ship, { at: [-38, 25, 0], turn: 180, scale: 1.6 });
  deckhouse(ship, { along: [-22, 1], up: [17, 20], width: 11.5, chamfer: [0.6, 0.6], scale });
  funnel(ship, { at: [-9, 20, 0], size: [19, 13, 9.5], rake: 2.6, band: RED });
  const gallery = {
    along: [-20.5, 0],
    up: [24.2, 24.8],
    width: 12,
    chamfer: [0.8, 0.8],
    paint: DARK_GREY,
  } as const;
  block(ship, gallery);
  roofRail(ship, gallery, scale);
  deckhouse(ship, { along: [36, 56], up: [8.5, 13], width: 15, chamfer: [0.2, 0.8], scale });
}

function masts(ship: Assembly): void {
  const fore = latticeMast(ship, {
    at: [8.5, 21, 0],
    height: 21,
    footWidth: 6.5,
    rake: 0,
    legRadius: 0.32,
  });
  searchRadar(ship, { at: [fore[0] + 1.5, fore[1], 0], turn: 55, scale: 1.6 });
  topmast(ship, { at: [fore[0] - 2.4, fore[1], 0], scale: 1.65 });
  const main = latticeMast(ship, {
    at: [-30, 21.5, 0],
    height: 14,
    footWidth: 6,
    rake: 0.6,
    legRadius: 0.28,
  });
  radome(ship, { at: [main[0] + 1, main[1] - 0.6, 0], scale: 2.1 });
  topmast(ship, { at: [main[0] - 2.2, main[1], 0], scale: 1.6 });
  navigationRadar(ship, { at: [13.5, 36, 0], scale: 2 });
  stay(ship, { from: [6, 49, 0], to: [-32.8, 43.5, 0], radius: 0.055 });
  stay(ship, { from: [-32.8, 43.5, 0], to: [-108.5, 14, 0], radius: 0.045 });
  for (const side of SIDES) {
    stay(ship, { from: [6, 46.8, side * 5], to: [2, 17, side * 6.6], radius: 0.045 });
    whipAerial(ship, { at: [-24, 17, side * 6], height: 8, roll: side * 8, scale: 1.6 });
    radome(ship, { at: [2, 17, side * 6.2], scale: 1.7 });
  }
}

function armament(ship: Assembly): void {
  const [front, centre, rear] = TYPE.guns.map((gun) => gun.shellsPerSalvo);
  heavyTurret(ship, { at: raised(hull.onDeck(68), 0.2), barrels: front, scale: 1.05 });
  heavyTurret(ship, { at: raised(hull.onDeck(47.5), 6.2), barrels: front, scale: 1.05 });
  heavyTurret(ship, { at: raised(hull.onDeck(-61), 1.5), barrels: rear, turn: 180, scale: 1.1 });
  for (const side of SIDES) {
    for (const x of [-32, -18, 6, 20]) {
      const turn = side * (x > 0 ? 25 : 155);
      mediumTurret(ship, { at: [x, 13.2, side * 10], barrels: centre, turn, scale: 1.2 });
      ship.rod({ from: [x, 8, side * 10.2], to: [x, 13, side * 10.2], radius: 2.9, paint: GREY });
    }
  }
}

function crane(ship: Assembly): void {
  const [x, y] = hull.onDeck(-96);
  ship.rod({ from: [x, y, 0], to: [x, y + 6, 0], radius: 1, tipRadius: 0.5, paint: GREY });
  const jib = { height: 12, footWidth: 1.7, rake: 0, legRadius: 0.17 };
  latticeMast(ship.placed({ at: [x, y + 1.5, 0], pitch: 52 }), { at: [0, 0, 0], ...jib });
  ship.rod({ from: [x, y + 6, 0], to: [x - 9.5, y + 9, 0], radius: 0.08, paint: GUNMETAL });
  ship.rod({ from: [x - 9.5, y + 9, 0], to: [x - 9.5, y + 5, 0], radius: 0.08, paint: GUNMETAL });
}

function deckGear(ship: Assembly): void {
  hull.rails(ship, { from: -109.7, to: 109.3, scale });
  hull.anchors(ship, { x: 98, scale: 2 });
  hull.strake(ship, { level: 1, radius: 0.2, paint: GREY });
  hull.strake(ship, { level: 0.42, radius: 0.16, paint: DARK_GREY });
  ship.rod({ from: hull.onDeck(108.5), to: [109, 20, 0], radius: 0.13, paint: GUNMETAL });
  ship.rod({ from: hull.onDeck(-108), to: [-108.5, 14, 0], radius: 0.13, paint: GUNMETAL });
  block(ship, { along: [-90, -84], up: [8, 10.4], width: 9 });
  for (const side of SIDES) {
    boat(ship, { at: [-6, 8.8, side * 13.4], scale: 1.7 });
    boat(ship, { at: [-44, 8.8, side * 12.8], scale: 1.4 });
    liferafts(ship, { at: [-10, 13, side * 10.4], count: 4, scale });
    searchlight(ship, { at: [15.5, 29.6, side * 8.8], turn: side * 50, scale: 1.8 });
    searchlight(ship, { at: [-13, 24.8, side * 5.3], turn: side * 100, scale: 1.8 });
    searchlight(ship, { at: [-7, 24.8, side * 5.3], turn: side * 70, scale: 1.8 });
    for (const x of [-80, -74, 57, 84, 92]) {
      ventilator(ship, { at: hull.sideAt({ x, level: 1, side: side * 0.6 }), scale });
      bollards(ship, { at: hull.sideAt({ x: x + 3, level: 1, side: side * 0.9 }), scale: 1.8 });
    }
  }
}

export function battleship(): Model {
  const ship = new Assembly();
  hull.build(ship);
  citadel(ship);
  tower(ship);
  masts(ship);
  armament(ship);
  crane(ship);
  deckGear(ship);
  return { assembly: ship, livery: paintLivery() };
}
