import { VESSELS } from '../../../src/game/subhunt/sim/vessels';
import { Assembly } from '../kit/assembly';
import { bridge, deckhouse } from '../kit/deckhouse';
import { bollards, funnel, lifebuoy, searchlight } from '../kit/fittings';
import { Hull } from '../kit/hull';
import { crane, tyre } from '../kit/industry';
import { Livery } from '../kit/livery';
import { navigationRadar, topmast } from '../kit/masts';
import { type Model, raised, SIDES, spread } from '../kit/model';
import { LAMP, LIVERY, type Paint, RED, RUST, SOOT, TIMBER, WHITE } from '../kit/paints';
import { seededRandom } from '../kit/random';
import { drumHeap, ooze, wasteDrum } from '../kit/waste';

const TYPE = VESSELS.barge;
const DRUM_METRES = 2.6;
const HOUSE: Paint = { ...WHITE, wear: 0.9 };
const GREEN: Paint = { colour: '#2c6a4a', wear: 0.9 };
const hull = new Hull({
  type: { ...TYPE, beamMetres: TYPE.beamMetres - 0.3 },
  freeboard: { stern: 2.6, waist: 2.5, stem: 3.3 },
  rake: 6,
  flare: 0.05,
});

function paintLivery(): Livery {
  const livery = new Livery({ length: TYPE.lengthMetres, height: 5, colour: '#5e3a2c' });
  livery.panel({ at: [-36, 0], size: [16, 5], colour: '#23493a' });
  hull.neglect(livery, { streaks: 70, seed: 2 });
  hull.weather(livery, { scale: 0.7, seed: 9 });
  hull.stripe(livery, { below: [0, 0.6], colour: '#d8ab18' });
  for (const x of spread(-36, 35, 46)) {
    const y = hull.deckAt(x);
    livery.patch({
      outline: [
        [x, y - 0.6],
        [x + 0.75, y - 0.6],
        [x + 1.25, y],
        [x + 0.5, y],
      ],
      colour: '#16171a',
    });
  }
  return livery;
}

function pusher(ship: Assembly): void {
  deckhouse(ship, { along: [-34, -22], up: [2.5, 5.6], width: 8.4, paint: HOUSE });
  deckhouse(ship, { along: [-29, -22.5], up: [5.6, 8.5], width: 6.4, paint: HOUSE });
  bridge(ship, {
    along: [-27.6, -22.6],
    up: [8.5, 11.4],
    width: 5.4,
    slope: { front: -0.6, side: -0.3 },
    paint: GREEN,
  });
  topmast(ship, { at: [-26.5, 11.5, 0], scale: 0.75 });
  navigationRadar(ship, { at: [-24, 11.6, 0] });
  for (const side of SIDES) {
    funnel(ship, {
      at: [-31.5, 5.6, side * 2.4],
      size: [2.4, 4.4, 1.8],
      rake: 0.5,
      band: RED,
      paint: GREEN,
    });
    searchlight(ship, { at: [-23, 11.5, side * 2] });
    lifebuoy(ship, { at: [-26, 6.3, side * 4.3] });
    ship.plate({
      at: [-20, 2.5, side * 4],
      outline: [
        [-2, 0],
        [0.3, 0],
        [0.3, 3.6],
        [-0.5, 3.6],
      ],
      thickness: 1,
      paint: SOOT,
    });
  }
}

function cargo(ship: Assembly): void {
  const random = seededRandom(11);
  const deck = ship.placed({ at: [0, 2.55, 0] });
  drumHeap(deck, { at: [-8.5, 0, 0], size: [10, 5.6, 6.2], drumMetres: DRUM_METRES, random });
  drumHeap(deck, { at: [7.5, 0, 0], size: [10, 4.2, 5.4], drumMetres: DRUM_METRES, random });
  for (const side of SIDES) {
    for (const x of spread(-17.5, 24, 22)) {
      const [, y, z] = hull.sideAt({ x, level: 1, side: 1 });
      const at = [x, y + DRUM_METRES / 2, side * (z - 1.1)] as const;
      if (random(0, 1) < 0.88) {
        wasteDrum(ship, { at, scale: DRUM_METRES, pitch: random(-4, 4) }, random);
      }
    }
    const posts = spread(-18.5, 25, 11).map((x) => hull.sideAt({ x, level: 1, side: side * 0.98 }));
    for (const post of posts) {
      ship.rod({ from: post, to: raised(post, 1.9), radius: 0.13, paint: RUST });
    }
    ship.line({ points: posts.map((post) => raised(post, 1.5)), radius: 0.1, paint: TIMBER });
    for (const x of [-11, 2.5, 14]) {
      const spine = [1.25, 0.9, 0.4, -0.1].map((level) =>
        hull.sideAt({ x, level: Math.max(level, 0), side }),
      );
      ooze(ship, { spine, radius: 0.22 });
    }
  }
}

export function barge(): Model {
  const ship = new Assembly();
  hull.build(ship, { ...LIVERY, wear: 0.8 });
  hull.strake(ship, { level: 0.55, radius: 0.12, paint: SOOT });
  pusher(ship);
  cargo(ship);
  crane(ship, { at: hull.onDeck(27.5), turn: 180, tip: [15, 13], scale: 0.62, paint: GREEN });
  ship.rod({ from: hull.onDeck(34), to: [34, 7, 0], radius: 0.1, paint: HOUSE });
  ship.ball({ at: [34, 7, 0], radius: 0.25, paint: LAMP });
  for (const side of SIDES) {
    bollards(ship, { at: hull.onDeck(31, side), scale: 1.4 });
    for (const x of spread(-32, 24, 10)) {
      tyre(ship, { at: hull.sideAt({ x, level: 0.5, side: side * 1.02 }), scale: 1.1 });
    }
  }
  return { assembly: ship, livery: paintLivery(), bounce: 0.4 };
}
