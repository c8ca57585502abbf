import { VESSELS } from '../../../src/game/subhunt/sim/vessels';
import { Assembly } from '../kit/assembly';
import { splinter } from '../kit/camouflage';
import { block, bridge, deckhouse, panes } from '../kit/deckhouse';
import {
  boat,
  bollards,
  lifebuoy,
  liferafts,
  searchlight,
  stay,
  ventilator,
  whipAerial,
} from '../kit/fittings';
import { Hull } from '../kit/hull';
import { Livery } from '../kit/livery';
import { latticeMast, navigationRadar, radome, topmast } from '../kit/masts';
import { type Model, raised, SIDES } from '../kit/model';
import { DARK_GREY, GUNMETAL, PALE_GREY, RED, SOOT } from '../kit/paints';
import { lightGun, torpedoTubes } from '../kit/weapons';

const TYPE = VESSELS.patrolboat;
const scale = 0.85;
const hull = new Hull({
  type: TYPE,
  freeboard: { stern: 2.7, waist: 2.9, stem: 5.3 },
  rake: 5.5,
  flare: 0.45,
});

function paintLivery(): Livery {
  const livery = new Livery({ length: TYPE.lengthMetres, height: 20, colour: '#8f9c93' });
  const [dark, green] = ['#28342f', '#526a58'];
  splinter(livery, { foot: [-25, -19], height: 6, lean: -1, colour: dark });
  splinter(livery, { foot: [-16, -9], height: 10, lean: 0.9, colour: green });
  splinter(livery, { foot: [-5, 0], height: 11, lean: 0.8, colour: dark });
  splinter(livery, { foot: [10, 16], height: 9, lean: -0.9, colour: green });
  splinter(livery, { foot: [16, 20], height: 6, lean: 1.2, colour: dark });
  hull.weather(livery, { scale: 0.62, seed: 5 });
  livery.stain({ at: [22.8, 3.7], width: 0.5, drop: 3.2, colour: '#86400fd0' });
  return livery;
}

function superstructure(ship: Assembly): void {
  const slope = { front: 1.6, side: 0.4 };
  deckhouse(ship, {
    along: [-10, 12.5],
    up: [2.9, 6],
    width: 6.6,
    chamfer: [0.2, 0.6],
    slope,
    scale,
  });
  deckhouse(ship, { along: [-1, 9.6], up: [6, 8.2], width: 5.4, slope: { front: 0.8 }, scale });
  bridge(ship, { along: [2.4, 8.4], up: [8.2, 10.4], width: 5.4, slope: { front: -0.5 }, scale });
  block(ship, { along: [3, 5.4], up: [8.1, 9.1], width: 7.8, paint: PALE_GREY });
  radome(ship, { at: [6, TYPE.heightMetres - 2.9, 0], scale: 1.05 });
  const stack = {
    along: [-8.6, -3.2],
    up: [6, 8.6],
    width: 3.6,
    slope: { front: 1.5, aft: -0.3 },
  } as const;
  block(ship, stack);
  panes(ship, stack, { levels: [0.66, 0.9], pitch: 1, fill: 1, paint: RED });
  for (const from of [0.15, 0.3, 0.45]) {
    panes(ship, stack, { levels: [from, from + 0.08], pitch: 1.8, fill: 0.75, paint: SOOT });
  }
  block(ship, {
    along: [-9, -4.7],
    up: [8.6, 9.1],
    width: 3.3,
    slope: { front: 0.7 },
    paint: SOOT,
  });
  for (const x of [-7.7, -6.4]) {
    ship.rod({ from: [x, 8.8, 0], to: [x - 0.5, 9.7, 0], radius: 0.4, paint: GUNMETAL });
  }
}

function mast(ship: Assembly): void {
  const top = latticeMast(ship, {
    at: [0.8, 8.2, 0],
    height: 5.8,
    footWidth: 2.7,
    rake: 1,
    legRadius: 0.1,
  });
  navigationRadar(ship, { at: [top[0] + 0.6, top[1], 0] });
  topmast(ship, { at: [top[0] - 0.7, top[1], 0], scale: 0.65 });
  stay(ship, { from: [-0.9, 17, 0], to: [-27.4, 5.4, 0], radius: 0.018 });
  for (const side of SIDES) {
    stay(ship, { from: [-0.9, 15.9, side * 2], to: [-2.5, 6, side * 2.9], radius: 0.018 });
    whipAerial(ship, {
      at: [-9.4, 6, side * 2.4],
      height: 10,
      pitch: 10,
      roll: side * 6,
      scale: 0.65,
    });
  }
}

function deckGear(ship: Assembly): void {
  hull.rails(ship, { from: -27.9, to: 27.7, scale });
  hull.anchors(ship, { x: 23.6, scale: 0.65 });
  hull.strake(ship, { level: 1, radius: 0.08, paint: PALE_GREY });
  hull.strake(ship, { level: 0.55, radius: 0.07, paint: DARK_GREY });
  ship.rod({ from: hull.onDeck(27.3), to: [27.6, 7.4, 0], radius: 0.045, paint: GUNMETAL });
  ship.rod({ from: hull.onDeck(-27), to: [-27.4, 5.5, 0], radius: 0.045, paint: GUNMETAL });
  boat(ship, { at: [-13.4, 4.2, 0], scale: 0.7 });
  block(ship, { along: [-16.5, -10], up: [2.8, 4.3], width: 3.6 });
  for (const side of SIDES) {
    liferafts(ship, { at: [-3, 6, side * 2.8], count: 2, scale });
    searchlight(ship, { at: [4, 9.1, side * 3.4], turn: side * 40, scale: 0.7 });
    ventilator(ship, { at: hull.onDeck(22.5, side * 0.6), scale: 0.6 });
    lifebuoy(ship, { at: [7, 6.6, side * 3.15] });
    for (const x of [-25.5, 3, 20]) {
      bollards(ship, { at: hull.sideAt({ x, level: 1, side: side * 0.88 }), scale: 0.7 });
    }
  }
}

export function patrolboat(): Model {
  const ship = new Assembly();
  const [front, rear] = TYPE.guns.map((gun) => gun.shellsPerSalvo);
  hull.build(ship);
  superstructure(ship);
  mast(ship);
  deckGear(ship);
  lightGun(ship, { at: raised(hull.onDeck(16.5), 0.3), barrels: front, scale: 1.1 });
  lightGun(ship, { at: raised(hull.onDeck(-21), 0.3), barrels: rear, turn: 180 });
  for (const side of SIDES) {
    torpedoTubes(ship, { at: hull.onDeck(-8, side * 4.2), tubes: 1, turn: side * 5, scale: 1.1 });
  }
  return { assembly: ship, livery: paintLivery() };
}
