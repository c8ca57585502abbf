import type { Assembly, Placement } from '../kit/assembly';
import { splinter } from '../kit/camouflage';
import { block, panes } from '../kit/deckhouse';
import { railing, searchlight, whipAerial } from '../kit/fittings';
import { Livery } from '../kit/livery';
import { searchRadar } from '../kit/masts';
import { type Model, type Pair, type Point, spread } from '../kit/model';
import { CANVAS, DARK_GREY, GUNMETAL, LIVERY, type Paint, SOOT } from '../kit/paints';
import { seededRandom } from '../kit/random';
import { rockFooting, rubble } from '../kit/rocks';
import { brokenWall, scorch } from '../kit/ruins';
import { facingViewer } from '../kit/still';

const GROUND = 4.5;
const CENTRE: Point = [1.5, GROUND, 0];
const CONCRETE: Paint = { ...LIVERY, wear: 0.7, gloss: 0 };
const BASE: Pair[] = [
  [9, -1],
  [8.4, 2.6],
  [7.8, 2.9],
  [0, 2.9],
];
/** The steps over the embrasure turn shell splinters away. */
const ROOF: Pair[] = [
  [0, 0],
  [7, 0],
  [7, 0.4],
  [7.8, 0.4],
  [7.8, 0.8],
  [8.6, 0.8],
  [8.6, 2],
  [8.2, 2.7],
  [7.2, 3.2],
  [4, 3.6],
  [0, 3.7],
];

function paintLivery(): Livery {
  const livery = new Livery({ length: 32, height: 18, colour: '#b5b2a6' });
  const random = seededRandom(4);
  splinter(livery, { foot: [-14, -11.5], height: 18, lean: 0.6, colour: '#566044c0' });
  splinter(livery, { foot: [-7, -3.5], height: 18, lean: 0.7, colour: '#566044c0' });
  splinter(livery, { foot: [1, 4], height: 18, lean: 0.6, colour: '#6d5c45c0' });
  for (const from of spread(4, 16, 19)) {
    livery.band({ from, to: from + 0.06, colour: '#00000030' });
  }
  for (let count = 0; count < 60; count++) {
    const at: Pair = [random(-12, 11), count % 2 === 0 ? 12 : 7.2];
    livery.stain({ at, width: random(0.1, 0.5), drop: random(1, 3), colour: '#26221c70' });
  }
  return livery;
}

function gun(scene: Assembly, placement: Placement): void {
  const mount = scene.placed(placement);
  mount.ball({ radius: 1.3, paint: DARK_GREY });
  mount.rod({ from: [0, 0, 0], to: [4, 0, 0], radius: 0.58, paint: DARK_GREY });
  mount.rod({ from: [4, 0, 0], to: [9, 0, 0], radius: 0.42, tipRadius: 0.33, paint: GUNMETAL });
  mount.rod({ from: [8.4, 0, 0], to: [9.4, 0, 0], radius: 0.52, paint: GUNMETAL });
  mount.ball({ at: [9.4, 0, 0], radius: 0.34, scale: [0.1, 1, 1], paint: SOOT });
}

function footing(scene: Assembly): void {
  rockFooting(scene, { radius: 14.6, height: GROUND });
  for (let course = 0; course < 3; course++) {
    for (const x of spread(-10.4, -4.4 - course, 7 - course)) {
      const at: Point = [x + course * 0.5, GROUND + 0.6 + course * 0.45, 8];
      scene.ball({ at, radius: 0.3, scale: [1.9, 0.95, 1.4], paint: CANVAS });
    }
  }
}

export function pillbox(): Model {
  const scene = facingViewer();
  footing(scene);
  const casemate = scene.placed({ at: CENTRE });
  casemate.lathe({ profile: BASE, sides: 12, turn: 15, paint: CONCRETE });
  casemate.rod({ from: [0, 2.9, 0], to: [0, 5, 0], radius: 5.9, paint: SOOT });
  casemate.lathe({ at: [0, 4.7, 0], profile: ROOF, sides: 12, turn: 15, paint: CONCRETE });
  for (const turn of [8, 172, 135]) {
    casemate.placed({ turn }).box({ at: [6.6, 2.8, 0], size: [2.4, 2.5, 2.4], paint: CONCRETE });
  }
  gun(casemate, { at: [3.6, 3.8, 5], turn: 20, pitch: 13 });
  const lookout = { along: [-11, -4.5], up: [GROUND - 1, 14], width: 6, paint: CONCRETE } as const;
  block(scene, lookout);
  panes(scene, lookout, { levels: [0.84, 0.92], pitch: 2, fill: 0.85, paint: SOOT });
  block(scene, { along: [-10.9, -4.6], up: [14, 14.8], width: 5.8, paint: CONCRETE });
  searchRadar(scene, { at: [-7.8, 14.6, 0], turn: 60, scale: 0.62 });
  searchlight(scene, { at: [5, 12.6, 2], turn: 70 });
  whipAerial(scene, { at: [-1.5, 12.8, 0], height: 3.6 });
  railing(scene, {
    posts: spread(-4, 3, 6).map((x) => [x, 12.8, 0]),
    scale: 1.1,
    paint: DARK_GREY,
  });
  return { assembly: scene, livery: paintLivery() };
}

export function pillboxRuin(): Model {
  const scene = facingViewer();
  const livery = paintLivery();
  scorch(livery, { at: [2, 8], radius: 6 });
  scorch(livery, { at: [-8, 11], radius: 3 });
  footing(scene);
  brokenWall(scene, {
    at: CENTRE,
    radiusAt: (height) => 8.8 - height * 0.16,
    heightAt: (angle) => 3.6 - 1.8 * Math.sin(angle) + 1.1 * Math.cos(angle * 3),
    paint: CONCRETE,
  });
  brokenWall(scene, {
    at: [-7.8, GROUND, 0],
    radiusAt: () => 3.2,
    heightAt: (angle) => 6 - 1.8 * Math.cos(angle),
    paint: CONCRETE,
  });
  const slab: Pair[] = [
    [-4.5, 0],
    [4, 0],
    [3.2, 0.7],
    [4.4, 1.2],
    [3.5, 2.1],
    [-3.4, 2],
    [-4.5, 1.2],
  ];
  const roof = { outline: slab, thickness: 6, paint: CONCRETE };
  scene.plate({ ...roof, at: [-1.5, 7.4, 3], pitch: -26, roll: 16 });
  scene.plate({ ...roof, at: [6.6, 7.6, 0], turn: 180, pitch: -34, scale: 0.8 });
  gun(scene, { at: [3, 7.4, 7.5], turn: 25, pitch: -20, scale: 0.9 });
  rubble(scene, { at: [0, GROUND, 8.5], radius: 7, count: 36, paints: [CONCRETE, DARK_GREY] });
  return { assembly: scene, livery };
}
