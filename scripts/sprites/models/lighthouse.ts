import type { Assembly, Placement } from '../kit/assembly';
import { railing } from '../kit/fittings';
import { Livery } from '../kit/livery';
import { around, type Model, type Pair, type Point, SIDES, spread } from '../kit/model';
import {
  BRASS,
  GLASS,
  GUNMETAL,
  LAMP,
  LIVERY,
  type Paint,
  RED,
  SOOT,
  TIMBER,
  WHITE,
} from '../kit/paints';
import { rockFooting, rubble } from '../kit/rocks';
import { brokenWall, scorch } from '../kit/ruins';
import { facingViewer } from '../kit/still';

const GROUND = 6;
const TOWER_HEIGHT = 31;
const HOUSE: Placement = { at: [7.2, GROUND, 3.5], turn: 28 };
const PLASTER: Paint = { ...LIVERY, wear: 0.35 };
const GRANITE: Paint = { colour: '#9b958a', wear: 0.7 };

function towerRadiusAt(height: number): number {
  return 4.5 - (1.8 * height) / TOWER_HEIGHT;
}

function paintLivery(): Livery {
  const livery = new Livery({ length: 36, height: 50, colour: WHITE.colour });
  for (const from of [13, 22.6, 32.2]) {
    livery.band({ from, to: from + 4.8, colour: RED.colour });
  }
  for (const from of spread(GROUND, 37, 40)) {
    livery.band({ from, to: from + 0.07, colour: '#00000018' });
  }
  return livery;
}

function casement(wall: Assembly, at: Point): void {
  const frame = wall.placed({ at });
  frame.box({ at: [0, -0.2, 0], size: [1.4, 2, 0.3], paint: GRANITE });
  frame.box({ size: [0.95, 1.6, 0.4], paint: GLASS });
  frame.box({ at: [0, 0.8, 0], size: [0.95, 0.1, 0.45], paint: WHITE });
}

function grounds(scene: Assembly, windowHeights: number[]): void {
  rockFooting(scene, { radius: 17, height: GROUND });
  const profile: Pair[] = [
    [5.4, -1],
    [5.2, 2.4],
    [4.3, 3],
  ];
  scene.lathe({ at: [0, GROUND, 0], profile, sides: 10, paint: GRANITE });
  for (const height of windowHeights) {
    casement(scene.placed({ turn: 8 }), [0, GROUND + height, towerRadiusAt(height) - 0.1]);
  }
  const posts = spread(-12, -5, 6).map((x): Point => [x, GROUND + 0.4, 6]);
  railing(scene, { posts, scale: 1.6, paint: GUNMETAL });
}

/** Its origin is the middle of the gallery floor. */
function lantern(top: Assembly, glazing: Paint): void {
  const corbel: Pair[] = [
    [2.7, -2],
    [3, -1.2],
    [4.2, -0.45],
    [4.2, 0],
    [2.4, 0],
    [2.4, 2],
    [0, 2],
  ];
  top.lathe({ profile: corbel, paint: WHITE });
  const posts = spread(0, 2 * Math.PI, 17).map((angle): Point => {
    return [Math.cos(angle) * 4, 0, Math.sin(angle) * 4];
  });
  railing(top, { posts, scale: 1.5, paint: SOOT });
  top.rod({ from: [0, 2, 0], to: [0, 5.4, 0], radius: 2.1, paint: glazing });
  for (const turn of around(10)) {
    top.placed({ turn }).rod({ from: [2.2, 2, 0], to: [2.2, 5.4, 0], radius: 0.11, paint: SOOT });
  }
  for (const y of [2, 3.7, 5.4]) {
    top.ring({ at: [0, y, 0], roll: 90, radius: 2.2, thickness: 0.18, paint: SOOT });
  }
  const cupola: Pair[] = [
    [0, 5.4],
    [2.8, 5.4],
    [2.3, 6.2],
    [1.6, 7.1],
    [0.5, 7.8],
    [0.3, 8.5],
  ];
  top.lathe({ profile: cupola, paint: RED });
  top.ball({ at: [0, 8.7, 0], radius: 0.5, paint: BRASS });
  top.rod({ from: [0, 8.7, 0], to: [0, 11, 0], radius: 0.09, paint: GUNMETAL });
}

function house(scene: Assembly, { hasRoof }: { hasRoof: boolean }): void {
  const cottage = scene.placed(HOUSE);
  const gable: Pair[] = [
    [-3, -1],
    [3, -1],
    [3, 4],
    [0, 6.8],
    [-3, 4],
  ];
  cottage.box({ at: [0, -1, 0], size: [8, hasRoof ? 5 : 4.2, 5.9], paint: PLASTER });
  cottage.box({ at: [3.6, 4, 0], size: [1, hasRoof ? 4.6 : 3.4, 1.2], paint: GRANITE });
  casement(cottage, [-2.3, 1.3, 2.95]);
  casement(cottage, [2.3, 1.3, 2.95]);
  casement(cottage.placed({ turn: -90 }), [0, 1.3, 4.2]);
  cottage.box({ at: [0, 0, 2.95], size: [1.3, 2.8, 0.2], paint: hasRoof ? TIMBER : SOOT });
  for (const side of SIDES) {
    const paint = hasRoof ? WHITE : GRANITE;
    cottage.plate({ at: [side * 4, 0, 0], turn: 90, outline: gable, thickness: 0.5, paint });
    const pitch = cottage.placed({ at: [0, 7, 0], roll: side * 43 });
    for (const x of spread(-4.2, 4.2, hasRoof ? 13 : 5)) {
      const size: Point = [hasRoof ? 0.64 : 0.25, 0.25, 4.8];
      pitch.box({ at: [x, -0.15, side * 2.3], size, paint: hasRoof ? RED : SOOT });
    }
  }
}

export function lighthouse(): Model {
  const scene = facingViewer();
  const profile = [0, TOWER_HEIGHT].map((height): Pair => [towerRadiusAt(height), height]);
  grounds(scene, [4, 8.6, 13.4, 18.2, 23]);
  scene.lathe({ at: [0, GROUND, 0], profile, sides: 32, paint: PLASTER });
  lantern(scene.placed({ at: [0, GROUND + TOWER_HEIGHT, 0] }), LAMP);
  house(scene, { hasRoof: true });
  return { assembly: scene, livery: paintLivery() };
}

export function lighthouseRuin(): Model {
  const scene = facingViewer();
  const livery = paintLivery();
  scorch(livery, { at: [1.5, 20], radius: 5.5 });
  scorch(livery, { at: [8, 9.5], radius: 3.6 });
  grounds(scene, [4, 8.6]);
  brokenWall(scene, {
    at: [0, GROUND, 0],
    radiusAt: towerRadiusAt,
    heightAt: (angle) => 16.5 - 3.6 * Math.cos(angle - 0.8) + Math.sin(angle * 4),
    paint: PLASTER,
  });
  lantern(scene.placed({ at: [-6.5, GROUND + 2, 7], pitch: 62, turn: -15, scale: 0.85 }), GLASS);
  house(scene, { hasRoof: false });
  rubble(scene, {
    at: [0, GROUND, 10],
    radius: 8,
    count: 48,
    paints: [WHITE, GRANITE, RED, GRANITE],
  });
  return { assembly: scene, livery };
}
