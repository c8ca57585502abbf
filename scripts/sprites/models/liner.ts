import { VESSELS } from '../../../src/game/subhunt/sim/vessels';
import { Assembly } from '../kit/assembly';
import { blade } from '../kit/blade';
import { funnel } from '../kit/fittings';
import { coats, ramp } from '../kit/hide';
import { Hull } from '../kit/hull';
import { Limb } from '../kit/limb';
import { Livery } from '../kit/livery';
import { navigationRadar, topmast } from '../kit/masts';
import { type Model, type Pair, type Point, SIDES, spread, swing } from '../kit/model';
import { LIVERY, type Paint } from '../kit/paints';

const TYPE = VESSELS.liner;
const NAVY = '#14305e';
const DECK_METRES = 3;
const PROMENADE_METRES = 11;
const ENAMEL: Paint = { colour: '#f4f4f0', wear: 0.03, gloss: 0.2 };
const TINTED: Paint = { colour: '#17456b', gloss: 0.6, wet: 0.6 };
const BALUSTRADE: Paint = { colour: '#86bdd6', gloss: 0.5 };
const hull = new Hull({
  type: TYPE,
  freeboard: { stern: PROMENADE_METRES, waist: PROMENADE_METRES, stem: 15.5 },
  rake: 19,
  flare: 0.45,
});

interface Tier {
  along: Pair;
  foot: number;
  /** Metres in from the ship's side. */
  inset: number;
}

function halfWidthAt({ along: [aft, front], inset }: Tier, x: number): number {
  const [, , side] = hull.sideAt({ x, level: 1, side: 1 });
  const nose = Math.max(0, 1 - (front - x) / 15);
  const tail = Math.max(0, 1 - (x - aft) / 7);
  return (side - inset) * Math.sqrt(Math.max(0, 1 - nose ** 2 - tail ** 2));
}

/** The starboard edge of a deck, round at both ends. `sweep` draws the front aft. */
function edgeOf(tier: Tier, y: number, sweep = 0): Point[] {
  const [aft, front] = tier.along;
  return spread(0.5, 0, 61).map((turns) => {
    const x = aft + ((front - aft) * (1 + swing(turns + 0.25))) / 2;
    return [x - sweep * ramp(x, front - 20, front), tier.foot + y, halfWidthAt(tier, x)];
  });
}

function slab(half: Assembly, tier: Tier, [from, to]: Pair): void {
  const [lower, upper] = [edgeOf(tier, from), edgeOf(tier, to, (to - from) * 0.8)];
  const middle = (edge: Point[]) => edge.map(([x, y]): Point => [x, y, 0]);
  half.skin({ rows: [middle(lower), lower, upper, middle(upper)], paint: ENAMEL });
}

function lounge(half: Assembly, tier: Tier): void {
  slab(half, tier, [0, 0.9]);
  const glazed = { ...tier, inset: tier.inset + 0.3 };
  half.skin({ rows: [edgeOf(glazed, 0.9, 1), edgeOf(glazed, DECK_METRES, 3.4)], paint: TINTED });
  for (const x of spread(
    tier.along[0] + 5,
    tier.along[1] - 16,
    Math.round((tier.along[1] - tier.along[0]) / 6),
  )) {
    half.box({
      at: [x, tier.foot, halfWidthAt(glazed, x)],
      size: [0.3, DECK_METRES, 0.3],
      paint: ENAMEL,
    });
  }
}

function roof(half: Assembly, tier: Tier): void {
  const top: Tier = { ...tier, along: [tier.along[0], tier.along[1] - 2] };
  slab(half, top, [DECK_METRES, DECK_METRES + 0.7]);
}

function balconies(half: Assembly, tier: Tier): void {
  const [aft, front] = tier.along;
  const cabins: Tier = { ...tier, along: [aft + 2, front - 1], inset: tier.inset + 1.2 };
  slab(half, tier, [0, 0.85]);
  half.skin({ rows: [edgeOf(cabins, 0.85), edgeOf(cabins, DECK_METRES, 2.6)], paint: TINTED });
  const rail = [edgeOf(tier, 0.85, 0.7), edgeOf(tier, 1.55, 1.3)];
  half.skin({ rows: rail.map((edge) => edge.slice(0, 45)), paint: BALUSTRADE });
  half.skin({ rows: rail.map((edge) => edge.slice(44)), paint: ENAMEL });
  for (let x = -80; x < front - 17; x += 4) {
    if (x > aft + 3) {
      const isStairwell = x === -32 || x === 16;
      const size: Point = [isStairwell ? 4.4 : 0.4, DECK_METRES, 1.4];
      half.box({ at: [x, tier.foot, halfWidthAt(tier, x) - 0.65], size, paint: ENAMEL });
    }
  }
}

function lifeboats(half: Assembly): void {
  for (const x of spread(-54, 23, 8)) {
    const z = hull.sideAt({ x, level: 1, side: 1 })[2] - 1.3;
    const berth = half.placed({ at: [x, PROMENADE_METRES + 2.7, z] });
    const boat = new Limb({
      spine: [
        [-4.5, 0, 0],
        [4.5, 0, 0],
      ],
      girth: [
        [0, 0],
        [0.1, 1.25],
        [0.3, 1.55],
        [0.7, 1.55],
        [0.92, 1.1],
        [1, 0],
      ],
    });
    boat.build(berth, {
      paint: { colour: '#ffffff', gloss: 0.4 },
      rings: 16,
      sides: 24,
      tint: ({ back }) => coats('#f4f4f0', ['#f56a10', ramp(back, -0.25, -0.05)]),
    });
    berth.box({ at: [0.4, 0.45, 0], size: [4.6, 0.35, 2.95], paint: TINTED });
    berth.box({ at: [5.5, -2.7, 0.4], size: [0.7, 5.2, 1.2], paint: ENAMEL });
  }
}

function superstructure(half: Assembly): void {
  const promenade: Tier = { along: [-88, 66], foot: PROMENADE_METRES, inset: 2.8 };
  lounge(half, promenade);
  lounge(half, { ...promenade, along: [-87, 65], foot: PROMENADE_METRES + 2.5 });
  slab(half, { along: [29, 73], foot: PROMENADE_METRES, inset: 0.3 }, [0, 5]);
  for (let deck = 0; deck < 5; deck++) {
    const along: Pair = [-89 + deck * 3.4, 68 - deck * 3.4];
    balconies(half, { along, foot: 16 + deck * DECK_METRES, inset: 0.1 });
  }
  const lido: Tier = { along: [-72, 52], foot: 31, inset: 0 };
  const observatory: Tier = { along: [8, 43], foot: 34, inset: 2 };
  const club: Tier = { along: [-62, -22], foot: 34, inset: 3.5 };
  for (const tier of [lido, observatory, club]) {
    lounge(half, tier);
    roof(half, tier);
  }
  half.skin({ rows: [3.7, 4.7].map((y) => edgeOf(lido, y).slice(0, 38)), paint: BALUSTRADE });
  half.box({ at: [46, 28, 6.5], size: [5, 2.9, 13], paint: ENAMEL });
  half.box({ at: [46.2, 29.1, 6.55], size: [4.8, 1.2, 13], paint: TINTED });
}

function topsides(ship: Assembly): void {
  const band = { colour: '#e9b63c', gloss: 0.4 };
  funnel(ship, {
    at: [-40, 37.5, 0],
    size: [19, 11.5, 9],
    rake: 5,
    band,
    paint: { colour: NAVY, gloss: 0.5 },
  });
  ship.ball({
    at: [-7, 34.5, 0],
    radius: 4.2,
    scale: [2.9, 1, 2],
    paint: { ...BALUSTRADE, colour: '#4e9cc2', wet: 1 },
  });
  for (const x of spread(-9, 9, 7)) {
    const radius = 4.3 * Math.sqrt(1 - (x / 12.2) ** 2);
    ship.ring({
      at: [x - 7, 34.5, 0],
      turn: 90,
      radius,
      thickness: 0.25,
      scale: [2, 1, 1],
      paint: ENAMEL,
    });
  }
  blade(ship, {
    leading: [
      [31, 37.5, 0],
      [26.5, 42, 0],
      [23.5, 47, 0],
    ],
    trailing: [
      [22.5, 37.5, 0],
      [22.8, 42, 0],
      [22, 47, 0],
    ],
    thickness: 0.3,
    paint: ENAMEL,
  });
  topmast(ship, { at: [23, 44, 0], scale: 1.1 });
  ship.box({ at: [28, 42, 0], size: [4.5, 0.35, 5], paint: ENAMEL });
  navigationRadar(ship, { at: [29, 42.3, 0], scale: 1.8 });
  for (const side of SIDES) {
    for (const x of [14, -57]) {
      ship.rod({ from: [x, 37.5, side * 4], to: [x, 39.5, side * 4], radius: 0.8, paint: ENAMEL });
      ship.ball({ at: [x, 40.6, side * 4], radius: 1.9, paint: ENAMEL });
    }
  }
  ship.rod({
    from: hull.onDeck(86),
    to: [85, 23, 0],
    radius: 0.25,
    tipRadius: 0.12,
    paint: ENAMEL,
  });
}

function paintLivery(): Livery {
  const livery = new Livery({ length: TYPE.lengthMetres, height: 17, colour: '#f6f6f2' });
  const ribbon = (lift: number, depth: number, colour: string) => {
    const crest = spread(-95, 95, 61).map((x): Pair => [
      x,
      lift + 7.5 * ramp(x, 25, 100) + 0.9 * swing(x / 60) * ramp(x, 0, 50),
    ]);
    const trough = crest.map(([x, y]): Pair => [x, y - depth]);
    livery.patch({ outline: [...crest, ...trough.toReversed()], colour });
  };
  ribbon(3.7, 0.5, '#e2ac34');
  ribbon(2.8, 1.5, '#2a93c4');
  ribbon(2, 12, NAVY);
  for (const x of spread(-86, 60, 50)) {
    livery.panel({ at: [x, 8.2], size: [1.7, 1.15], colour: '#173a58' });
    if (x < 42) {
      livery.dot({ at: [x + 0.85, 5.9], radius: 0.42, colour: '#173a58' });
    }
  }
  livery.band({ from: -1, to: 0.5, colour: '#8d2a20' });
  return livery;
}

export function liner(): Model {
  const ship = new Assembly();
  hull.build(ship, { ...LIVERY, wear: 0.06, gloss: 0.25 });
  hull.anchors(ship, { x: 82, scale: 1.6 });
  hull.rails(ship, { from: 68, to: 94.5, scale: 1.3 });
  hull.rails(ship, { from: -94.7, to: -60, scale: 1.3 });
  for (const side of SIDES) {
    superstructure(ship.onSide(side));
    lifeboats(ship.onSide(side));
  }
  topsides(ship);
  return { assembly: ship, livery: paintLivery(), bounce: 0.7 };
}
