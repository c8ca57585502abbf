import { VESSELS } from '../../../src/game/subhunt/sim/vessels';
import { Assembly } from '../kit/assembly';
import { type Block, block, panes } from '../kit/deckhouse';
import { bollards, lifebuoy, liferafts, searchlight, whipAerial } from '../kit/fittings';
import { Hull } from '../kit/hull';
import { Livery } from '../kit/livery';
import { navigationRadar, radome } from '../kit/masts';
import { type Model, type Pair, type Point, SIDES, spread } from '../kit/model';
import { GLASS, GUNMETAL, LIVERY, type Paint, SOOT, STEEL, WHITE } from '../kit/paints';

const TYPE = VESSELS.speedboat;
const SCARLET: Paint = { colour: '#ee3a12', wear: 0.12, gloss: 0.5 };
const SLATE: Paint = { colour: '#5f6b77', wear: 0.25, gloss: 0.4 };
const hull = new Hull({
  type: TYPE,
  freeboard: { stern: 1.7, waist: 2.1, stem: 3.2 },
  rake: 5.2,
  flare: 0.4,
});

function sweep(levels: Pair): Pair[] {
  const run = spread(-13, 13, 27);
  const edge = (level: number) => run.map((x): Pair => [x, hull.deckAt(x) * level]);
  return [...edge(levels[0]), ...edge(levels[1]).toReversed()];
}

function paintLivery(): Livery {
  const livery = new Livery({ length: TYPE.lengthMetres, height: 10, colour: SCARLET.colour });
  livery.patch({ outline: sweep([-1, 0.36]), colour: '#1b222c' });
  livery.patch({ outline: sweep([0.36, 0.42]), colour: WHITE.colour });
  for (const [x, width] of [
    [-9.6, 1.5],
    [-7.6, 0.7],
    [-6.4, 0.3],
  ]) {
    const outline: Pair[] = [
      [x, 0.8],
      [x + width, 0.8],
      [x + width + 2, 2.4],
      [x + 2, 2.4],
    ];
    livery.patch({ outline, colour: WHITE.colour });
  }
  for (const x of spread(1.5, 6.9, 4)) {
    for (const offset of spread(0, 0.6, 7)) {
      livery.dot({ at: [x + offset, hull.deckAt(x) * 0.68], radius: 0.13, colour: GLASS.colour });
    }
  }
  for (const x of spread(-12, 8, 9)) {
    livery.panel({ at: [x, 0], size: [0.04, 3], colour: '#00000030' });
    livery.stain({ at: [x + 0.9, hull.deckAt(x)], width: 0.14, drop: 1, colour: '#2a120860' });
  }
  livery.stain({ at: [0, 0.7], width: livery.length, drop: -1.2, colour: '#30080050' });
  return livery;
}

function cabin(ship: Assembly): void {
  const saloon: Block = {
    along: [-6.5, 6],
    up: [2.1, 4.2],
    width: 5.4,
    chamfer: [0.15, 0.65],
    slope: { front: 3.8, aft: 1, side: 0.5 },
    paint: SLATE,
  };
  const wheelhouse: Block = {
    along: [-4.6, 1.4],
    up: [4.2, 5.7],
    width: 4,
    chamfer: [0.15, 0.8],
    slope: { front: 1.9, aft: 0.3, side: 0.35 },
    paint: SLATE,
  };
  block(ship, saloon);
  panes(ship, saloon, { levels: [0.48, 0.84], pitch: 1.8, fill: 0.92 });
  block(ship, wheelhouse);
  panes(ship, wheelhouse, { levels: [0.3, 0.88], pitch: 1.4, fill: 0.9 });
  const roof = { chamfer: [0.3, 0.8], slope: { front: 0.9, aft: -0.3, side: 0.3 } } as const;
  block(ship, { ...roof, along: [-5.2, 0.1], up: [5.7, 5.98], width: 3.9, paint: SCARLET });
  block(ship, { ...roof, along: [-7.6, 2.6], up: [4.15, 4.36], width: 4.9, paint: SLATE });
  ship.ball({ at: [5, 2.5, 0], radius: 1, scale: [4.4, 0.8, 1.5], paint: SLATE });
  const engines: Block = {
    along: [-11.8, -6],
    up: [1.7, 2.8],
    width: 3.8,
    slope: { aft: 1.4, side: 0.4 },
    paint: SLATE,
  };
  block(ship, engines);
  panes(ship, engines, { levels: [0.45, 0.8], pitch: 0.4, fill: 0.55, paint: SOOT });
}

function radarArch(ship: Assembly): void {
  const top = TYPE.heightMetres;
  const outline: Pair[] = [
    [-5, 2.1],
    [-3.4, 2.1],
    [-5.2, 4.6],
    [-7, top - 0.2],
    [-7.9, top - 0.2],
    [-6.3, 4.4],
  ];
  for (const side of SIDES) {
    ship.plate({
      at: [0, 0, side * 2.85],
      roll: -side * 6,
      outline,
      thickness: 0.28,
      paint: SCARLET,
    });
    whipAerial(ship, { at: [-7.9, top - 0.2, side * 2], height: 5, pitch: 28, scale: 0.42 });
  }
  block(ship, { along: [-8.5, -6.8], up: [top - 0.3, top - 0.05], width: 4.8, paint: SCARLET });
  navigationRadar(ship, { at: [-7.4, top - 0.05, 0], scale: 0.75 });
  radome(ship, { at: [-3.6, 5.75, 0], scale: 0.45 });
  searchlight(ship, { at: [-1.5, 5.85, 0], scale: 0.5 });
}

export function speedboat(): Model {
  const ship = new Assembly();
  hull.build(ship, { ...LIVERY, wear: 0.35, gloss: 0.45 });
  hull.strake(ship, { level: 1, radius: 0.1, paint: GUNMETAL });
  hull.strake(ship, { level: 0.3, radius: 0.06, paint: GUNMETAL });
  hull.rails(ship, { from: 2, to: 12.8, scale: 0.7 });
  hull.rails(ship, { from: -12.9, to: -8, scale: 0.7 });
  cabin(ship);
  radarArch(ship);
  liferafts(ship, { at: [-8.8, 2.7, 0], count: 1, scale: 0.8 });
  for (const side of SIDES) {
    lifebuoy(ship, { at: [-11.2, 2.25, side * 2.65], scale: 0.85 });
    bollards(ship, { at: hull.onDeck(10.2, side * 0.7), scale: 0.45 });
    const handrail = spread(-3, 1.8, 4).map((x): Point => [x, 2.6, side * 2.68]);
    ship.line({ points: handrail, radius: 0.04, paint: STEEL });
    for (const x of [-4.6, -1.6]) {
      const fender = ship.placed({ at: hull.onDeck(x, side * 3.45) });
      fender.ball({ at: [0, -0.6, 0], radius: 0.17, scale: [1, 2.6, 1], paint: GUNMETAL });
    }
    const z = side * 1.1;
    ship.rod({ from: [-12, 0.8, z], to: [-12.9, 0.8, z], radius: 0.3, paint: STEEL });
    ship.ball({ at: [-12.9, 0.8, z], radius: 0.24, scale: [0.2, 1, 1], paint: SOOT });
  }
  return { assembly: ship, livery: paintLivery() };
}
