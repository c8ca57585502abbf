import { VESSELS } from '../../../src/game/subhunt/sim/vessels';
import { Assembly } from '../kit/assembly';
import { blade } from '../kit/blade';
import { splinter } from '../kit/camouflage';
import { coats, mottle, ramp } from '../kit/hide';
import { Hull } from '../kit/hull';
import { Limb } from '../kit/limb';
import { Livery } from '../kit/livery';
import { type Model, type Pair, type Point, SIDES, spread } from '../kit/model';
import { GUNMETAL, LAMP, LIVERY, type Paint, RED, SOOT, STEEL } from '../kit/paints';
import { paired, sculpt } from '../kit/sculpt';

const TYPE = VESSELS.jetski;
const BLACK = '#16181d';
const SCARLET = '#e02a16';
const GELCOAT: Paint = { ...LIVERY, wear: 0.05, gloss: 0.4, wet: 0.7 };
const NEOPRENE: Paint = { colour: '#ffffff', gloss: 0.3, wet: 0.35 };
const VISOR: Paint = { colour: '#ff8a14', wet: 1, glow: 0.55 };
const hull = new Hull({
  type: { ...TYPE, beamMetres: TYPE.beamMetres - 0.3 },
  freeboard: { stern: 0.9, waist: 1.1, stem: 2.3 },
  rake: 4.4,
  flare: 0.5,
});

const rider = sculpt({
  lumps: [
    { at: [-2.7, 3.5, 0], radius: 0.72, to: [-1.7, 4.5, 0], tipRadius: 0.66, scale: [1, 1, 1.15] },
    { at: [-1.5, 4.7, 0], radius: 0.76, to: [-0.8, 5.25, 0], tipRadius: 0.8, scale: [1, 1, 1.25] },
    { at: [-0.5, 5.6, 0], radius: 0.36, to: [-0.1, 6.2, 0] },
    ...paired(
      { at: [-0.6, 5.45, 1], radius: 0.45, to: [0.1, 4.7, 1.75], tipRadius: 0.31 },
      { at: [0.1, 4.7, 1.75], radius: 0.33, to: [1.35, 4.6, 1.35], tipRadius: 0.21 },
      { at: [1.5, 4.6, 1.3], radius: 0.3 },
      { at: [-2.6, 3.4, 0.55], radius: 0.6, to: [-0.7, 3.1, 1.3], tipRadius: 0.42 },
      { at: [-0.7, 3.05, 1.3], radius: 0.43, to: [-1.8, 1.6, 1.4], tipRadius: 0.28 },
      { at: [-1.9, 1.4, 1.4], radius: 0.32, to: [-1, 1.3, 1.45], tipRadius: 0.22 },
    ),
  ],
  blend: 0.22,
  cell: 0.07,
  paint: NEOPRENE,
  tint: ({ x, y, z }) => {
    const upSpine = (x + 2.7 + y - 3.5) * Math.SQRT1_2;
    const vest =
      ramp(Math.abs(upSpine - 1.9), 1.1, 1.04) *
      ramp(Math.abs(z), 0.98, 0.92) *
      ramp(y, 3.75, 3.85);
    const strap = ramp(Math.abs((upSpine % 0.6) - 0.3), 0.09, 0.05);
    const cuff = ramp(Math.abs(x - 0.8), 0.2, 0.15) * ramp(y, 4, 4.1);
    const kneePad = ramp(Math.hypot(x + 0.4, y - 3.05), 0.55, 0.48);
    return coats('#262b34', [SCARLET, vest + cuff], [BLACK, vest * strap], ['#77808a', kneePad]);
  },
  relief: (place) => 0.02 * mottle(place, 0.35),
});

const helmet = sculpt({
  lumps: [
    { at: [0, 0, 0], radius: 0.66, scale: [1.1, 1, 0.92] },
    { at: [0.1, -0.3, 0], radius: 0.45, to: [0.66, -0.52, 0], tipRadius: 0.2 },
    { at: [0.55, 0.36, 0], radius: 0.5, scale: [1.1, 0.14, 0.9] },
  ],
  blend: 0.15,
  cell: 0.035,
  paint: { ...NEOPRENE, wet: 1 },
  tint: ({ x, y, z }) => {
    const mask = ramp(y, -0.14, -0.18) * ramp(x, 0.05, 0.1);
    const teeth = ramp(Math.sin(Math.atan2(z, x - 0.2) * 16), 0.3, 0.7) * ramp(y, -0.3, -0.34);
    return coats(
      BLACK,
      [SCARLET, ramp(Math.abs(z), 0.2, 0.16) * ramp(y, 0.2, 0.25)],
      ['#f0ece0', mask * (1 - teeth)],
    );
  },
});

function paintLivery(): Livery {
  const livery = new Livery({ length: TYPE.lengthMetres, height: 6, colour: '#f7c608' });
  splinter(livery, { foot: [-6.5, -3.6], height: 4.5, lean: 1.3, colour: BLACK });
  splinter(livery, { foot: [-2.2, -0.6], height: 4.5, lean: 1.3, colour: SCARLET });
  hull.stripe(livery, { below: [0, 3], colour: BLACK });
  const lip = (x: number) => hull.deckAt(x) - 0.22;
  const gape = (x: number) => 0.25 + (x - 1.6) * 0.2;
  const run = spread(1.6, 6.6, 11);
  const upper = run.map((x): Pair => [x, lip(x)]);
  const lower = run.map((x): Pair => [x, lip(x) - gape(x)]);
  livery.patch({ outline: [...upper, ...lower.toReversed()], colour: SCARLET });
  for (const [gum, way] of [
    [upper, -1],
    [lower, 1],
  ] as const) {
    gum.slice(1).forEach(([x, y], index) => {
      const point: Pair = [x - 0.3, y + way * gape(x) * 0.48];
      livery.patch({ outline: [gum[index], point, [x, y]], colour: '#ffffff' });
    });
  }
  livery.patch({
    outline: [
      [3.3, 2.85],
      [5, 2.4],
      [3.9, 2.3],
    ],
    colour: BLACK,
  });
  livery.dot({ at: [4.05, 2.48], radius: 0.11, colour: SCARLET });
  return livery;
}

function bodywork(craft: Assembly): void {
  const cowl = new Limb({
    spine: [
      [-6.6, 1.1, 0],
      [-2, 1.3, 0],
      [2, 1.95, 0],
      [7.3, 2.25, 0],
    ],
    girth: [
      [0, 0],
      [0.06, 0.95, 1.1],
      [0.35, 1.15, 1.05],
      [0.58, 1.6, 1.45],
      [0.74, 1.15, 1.45],
      [0.92, 0.42, 0.55],
      [1, 0],
    ],
  });
  cowl.build(craft, { paint: GELCOAT, rings: 60, sides: 32 });
  const saddle = new Limb({
    spine: [
      [-6.2, 2.6, 0],
      [-4.6, 2.5, 0],
      [-2.4, 2.4, 0],
      [0.6, 3.2, 0],
    ],
    girth: [
      [0, 0],
      [0.1, 0.55, 0.8],
      [0.3, 0.6, 0.9],
      [0.55, 0.45, 0.8],
      [1, 0.4, 0.55],
    ],
  });
  saddle.build(craft, { paint: NEOPRENE, tint: () => coats('#30343c') });
  const fairing = new Limb({
    spine: [
      [0.9, 3.75, 0],
      [2.2, 3.5, 0],
      [4.4, 2.7, 0],
    ],
    girth: [
      [0, 0],
      [0.12, 0.7, 0.85],
      [0.5, 0.55, 0.85],
      [1, 0],
    ],
  });
  fairing.build(craft, { paint: { colour: BLACK, wet: 1, gloss: 0.4 } });
  craft.rod({ from: [1.8, 3.6, 0], to: [1.55, 4.55, 0], radius: 0.24, paint: GUNMETAL });
  craft.rod({ from: [1.55, 4.58, -1.75], to: [1.55, 4.58, 1.75], radius: 0.12, paint: STEEL });
  craft.rod({ from: [-7.45, 0.35, 0], to: [-6.5, 0.4, 0], radius: 0.36, paint: STEEL });
}

function torpedoTube(half: Assembly): void {
  const tube = half.placed({ at: [-3.9, 1.95, 2], pitch: 5 });
  const spine: Point[] = [
    [2, 0, 0],
    [3.5, 0, 0],
  ];
  tube.rod({
    from: [-2.6, 0, 0],
    to: [2.2, 0, 0],
    radius: 0.44,
    paint: { ...STEEL, colour: '#6b7759' },
  });
  new Limb({
    spine,
    girth: [
      [0, 0.38],
      [0.5, 0.36],
      [1, 0],
    ],
  }).build(tube, { paint: { ...RED, wet: 1 } });
  for (const x of [-2.6, -0.9, 0.8, 2.05]) {
    tube.rod({ from: [x, 0, 0], to: [x + 0.22, 0, 0], radius: 0.5, paint: GUNMETAL });
    tube.rod({ from: [x + 0.1, 0, 0], to: [x - 0.2, -1.1, -0.4], radius: 0.12, paint: GUNMETAL });
  }
}

export function jetski(): Model {
  const craft = new Assembly();
  hull.build(craft, GELCOAT);
  hull.strake(craft, { level: 1, radius: 0.12, paint: SOOT });
  bodywork(craft);
  rider(craft);
  const head = craft.placed({ at: [0.05, 6.55, 0], pitch: -8 });
  helmet(head);
  head.ball({ at: [0.3, 0.05, 0], radius: 0.56, scale: [0.9, 0.4, 1.05], paint: VISOR });
  blade(craft, {
    leading: [
      [-0.3, 6.2, 0],
      [-1.4, 6.55, 0.1],
      [-2.3, 6.3, -0.2],
      [-3.5, 6.6, 0.1],
    ],
    trailing: [
      [-0.5, 5.85, 0],
      [-1.5, 6.05, 0.2],
      [-2.4, 5.95, -0.1],
      [-3.5, 6.55, 0.1],
    ],
    thickness: 0.2,
    paint: { colour: SCARLET },
  });
  for (const side of SIDES) {
    const half = craft.onSide(side);
    torpedoTube(half);
    half.ball({ at: [5.6, 2.5, 0.55], radius: 0.2, scale: [2.4, 0.7, 1], paint: LAMP });
  }
  return { assembly: craft, livery: paintLivery(), bounce: 0.6 };
}
