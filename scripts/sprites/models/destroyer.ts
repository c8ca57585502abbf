import { VESSELS } from '../../../src/game/subhunt/sim/vessels';
import { Assembly } from '../kit/assembly';
import { splinter } from '../kit/camouflage';
import { block, bridge, deckhouse } from '../kit/deckhouse';
import {
  boat,
  bollards,
  funnel,
  lifebuoy,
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
import { DARK_GREY, GUNMETAL, PALE_GREY, RED } from '../kit/paints';
import { depthChargeRack, lightGun, mediumTurret, torpedoTubes } from '../kit/weapons';

const TYPE = VESSELS.destroyer;
const hull = new Hull({
  type: TYPE,
  freeboard: { stern: 4.4, waist: 4.6, stem: 9 },
  rake: 9,
  flare: 0.42,
});

function paintLivery(): Livery {
  const livery = new Livery({ length: TYPE.lengthMetres, height: 32, colour: '#85929b' });
  const [dark, blue] = ['#27313d', '#4a6277'];
  splinter(livery, { foot: [-54, -43], height: 13, lean: 1.1, colour: dark });
  splinter(livery, { foot: [-27, -17], height: 19, lean: -0.7, colour: blue });
  splinter(livery, { foot: [-10, 1], height: 17, lean: 0.8, colour: dark });
  splinter(livery, { foot: [22, 31], height: 17, lean: -0.7, colour: blue });
  splinter(livery, { foot: [36, 66], height: 10, lean: 1.5, colour: dark });
  splinter(livery, { foot: [42, 44.5], height: 10, lean: 1.5, colour: blue });
  hull.weather(livery, { scale: 1, seed: 3 });
  livery.stain({ at: [49.6, 6.4], width: 0.9, drop: 5.5, colour: '#86400fd0' });
  return livery;
}

function superstructure(ship: Assembly): void {
  const top = TYPE.heightMetres;
  deckhouse(ship, { along: [-5, 32], up: [4.6, 9], width: 9.4, chamfer: [0.2, 0.7] });
  deckhouse(ship, { along: [8, 26], up: [9, 12], width: 8.4, slope: { front: 0.8 } });
  deckhouse(ship, { along: [13.5, 24], up: [12, 14.6], width: 7.4 });
  bridge(ship, { along: [16, 24.4], up: [14.6, 17.2], width: 8.2, slope: { front: -0.4 } });
  block(ship, { along: [17, 20.5], up: [14.4, 15.7], width: 12, paint: PALE_GREY });
  director(ship, { at: [20.5, top - 2.6, 0] });
  deckhouse(ship, { along: [-35, -12], up: [4.4, 7.6], width: 9 });
  deckhouse(ship, { along: [-33, -25], up: [7.6, 10.3], width: 6 });
  director(ship, { at: [-30.8, 10.3, 0], turn: 180, scale: 0.85 });
  funnel(ship, { at: [3, 9, 0], size: [7.4, 8.4, 5], rake: 1.8, band: RED });
  funnel(ship, { at: [-18.5, 7.6, 0], size: [7, 8.4, 5], rake: 1.8, band: RED });
}

function masts(ship: Assembly): void {
  const fore = latticeMast(ship, {
    at: [12, 12, 0],
    height: 11,
    footWidth: 4.4,
    rake: 1,
    legRadius: 0.16,
  });
  searchRadar(ship, { at: [fore[0] + 1, fore[1], 0], turn: 50, scale: 0.95 });
  topmast(ship, { at: [fore[0] - 1.5, fore[1], 0] });
  ship.box({ at: [13.6, 19.6, 0], size: [3, 0.25, 1.8], paint: DARK_GREY });
  navigationRadar(ship, { at: [14.3, 19.85, 0] });
  const main = latticeMast(ship, {
    at: [-26.5, 10.3, 0],
    height: 8,
    footWidth: 3.2,
    rake: 0.7,
    legRadius: 0.14,
  });
  radome(ship, { at: raised(main, -0.4), scale: 1.4 });
  ship.rod({ from: [-28.6, 18, 0], to: [-29.2, 25, 0], radius: 0.09, paint: GUNMETAL });
  stay(ship, { from: [9.5, 27, 0], to: [-29.1, 24, 0], radius: 0.03 });
  stay(ship, { from: [-29.1, 24, 0], to: [-57, 8.2, 0], radius: 0.025 });
  for (const side of SIDES) {
    stay(ship, { from: [9.5, 25.9, side * 3], to: [7, 9, side * 4.3], radius: 0.025 });
    whipAerial(ship, { at: [-3.5, 9, side * 3.8], height: 9, pitch: 6, roll: side * 8 });
  }
}

function armament(ship: Assembly): void {
  const [front, centre, rear] = TYPE.guns.map((gun) => gun.shellsPerSalvo);
  mediumTurret(ship, { at: raised(hull.onDeck(38), 0.5), barrels: front, scale: 1.15 });
  mediumTurret(ship, { at: raised(hull.onDeck(-41), 0.4), barrels: rear, scale: 1.15, turn: 180 });
  lightGun(ship, { at: [-12.6, 8, 0], barrels: centre, scale: 1.15 });
  block(ship, { along: [-11, -5], up: [4.6, 5.6], width: 5 });
  torpedoTubes(ship, { at: [-8.3, 5.6, 0], tubes: 4, turn: 35, scale: 1.1 });
  for (const side of SIDES) {
    depthChargeRack(ship, { at: raised(hull.onDeck(-54, side * 3), 0.2) });
  }
}

function deckGear(ship: Assembly): void {
  hull.rails(ship, { from: -57.8, to: 57.5, scale: 1 });
  hull.anchors(ship, { x: 51, scale: 1.1 });
  hull.strake(ship, { level: 1, radius: 0.1, paint: PALE_GREY });
  ship.rod({ from: hull.onDeck(57), to: [57.5, 12.5, 0], radius: 0.07, paint: GUNMETAL });
  ship.rod({ from: hull.onDeck(-56.5), to: [-57, 8.4, 0], radius: 0.07, paint: GUNMETAL });
  radome(ship, { at: [28.5, 9, 0], scale: 0.9 });
  for (const side of SIDES) {
    boat(ship, { at: [2.5, 5.8, side * 5.8], scale: 1.1 });
    liferafts(ship, { at: [-23, 7.6, side * 4.3], count: 3 });
    liferafts(ship, { at: [17, 9, side * 4.5], count: 3 });
    searchlight(ship, { at: [18.6, 15.6, side * 5.2], turn: side * 40 });
    ventilator(ship, { at: hull.onDeck(48, side * 1.1) });
    ventilator(ship, { at: hull.onDeck(-36.5, side * 4.6) });
    for (const x of [-47, -30, 33, 44]) {
      bollards(ship, { at: hull.sideAt({ x, level: 1, side: side * 0.9 }) });
    }
    for (const x of [-33, -14, 24]) {
      lifebuoy(ship, { at: raised(hull.sideAt({ x, level: 1, side }), 0.7) });
    }
  }
}

export function destroyer(): Model {
  const ship = new Assembly();
  hull.build(ship);
  superstructure(ship);
  masts(ship);
  armament(ship);
  deckGear(ship);
  return { assembly: ship, livery: paintLivery() };
}
