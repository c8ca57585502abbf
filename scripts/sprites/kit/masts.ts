import type { Assembly, Placement } from './assembly';
import { block } from './deckhouse';
import { type Pair, type Point, SIDES, spread } from './model';
import { DARK_GREY, GREY, GUNMETAL, PALE_GREY, WHITE } from './paints';

const RADOME = { ...PALE_GREY, colour: '#b8bab4' };

const CORNERS: Pair[] = [
  [1, 1],
  [1, -1],
  [-1, -1],
  [-1, 1],
  [1, 1],
];

/** Four braced legs under a platform. Returns the middle of the platform. */
export function latticeMast(
  ship: Assembly,
  options: { at: Point; height: number; footWidth: number; rake: number; legRadius: number },
): Point {
  const { at, height, footWidth, rake, legRadius } = options;
  const mast = ship.placed({ at });
  const floors = spread(0, 1, 6).map((level) => {
    const half = (footWidth / 2) * (1 - 0.62 * level);
    return CORNERS.map(([x, z]): Point => [x * half - rake * level, level * height, z * half]);
  });
  const brace = { radius: legRadius * 0.5, paint: DARK_GREY };
  floors.slice(1).forEach((upper, index) => {
    const lower = floors[index];
    mast.line({ points: upper, ...brace });
    for (let leg = 0; leg < 4; leg++) {
      mast.rod({ from: lower[leg], to: upper[leg], radius: legRadius, paint: DARK_GREY });
      mast.rod({ from: lower[leg], to: upper[leg + 1], ...brace });
      mast.rod({ from: lower[leg + 1], to: upper[leg], ...brace });
    }
  });
  const size: Point = [footWidth * 0.85, legRadius * 2, footWidth * 0.7];
  mast.box({ at: [-rake, height, 0], size, paint: GREY });
  return [at[0] - rake, at[1] + height + size[1], at[2]];
}

/** A pole with a yard, a gaff and small aerials, 6 m tall. */
export function topmast(ship: Assembly, placement: Placement): void {
  const mast = ship.placed(placement);
  mast.rod({ from: [0, 0, 0], to: [0, 6, 0], radius: 0.17, tipRadius: 0.07, paint: GUNMETAL });
  mast.rod({ from: [0, 1.4, 0], to: [-2, 2.6, 0], radius: 0.07, paint: GUNMETAL });
  mast.rod({ from: [0, 4.4, 0], to: [0, 5, 0], radius: 0.3, paint: GREY });
  mast.rod({ from: [-0.8, 3.7, 0], to: [0.8, 3.7, 0], radius: 0.06, paint: GUNMETAL });
  for (const side of SIDES) {
    const tip: Point = [0, 2.6, side * 3];
    mast.line({ points: [[0, 2.6, 0], tip, [0, 1.5, 0]], radius: 0.07, paint: GUNMETAL });
    mast.rod({ from: tip, to: [0, 3.5, side * 3], radius: 0.08, paint: GUNMETAL });
  }
}

/** A curved open reflector with its feed horn, 5 m wide. */
export function searchRadar(ship: Assembly, placement: Placement): void {
  const radar = ship.placed(placement);
  radar.rod({ from: [0, 0, 0], to: [0, 1, 0], radius: 0.45, tipRadius: 0.3, paint: GREY });
  const mesh = spread(-1, 1, 6).map((up) =>
    spread(-1, 1, 9).map((across): Point => {
      const depth = across ** 2 * 0.9 + up ** 2 * 0.3 - up * 0.25;
      return [depth - 0.3, 1.9 + up * (1.1 - 0.45 * across ** 2), across * 2.5];
    }),
  );
  const ribs = mesh[0].map((_, index) => mesh.map((row) => row[index]));
  for (const points of [...mesh, ...ribs]) {
    radar.line({ points, radius: 0.07, paint: GUNMETAL });
  }
  radar.rod({ from: [0, 0.8, 0], to: [2, 1.3, 0], radius: 0.09, paint: GUNMETAL });
  radar.box({ at: [2, 1.2, 0], size: [0.4, 0.5, 0.5], paint: DARK_GREY });
}

export function navigationRadar(ship: Assembly, placement: Placement): void {
  const radar = ship.placed(placement);
  radar.rod({ from: [0, 0, 0], to: [0, 0.55, 0], radius: 0.28, tipRadius: 0.18, paint: GREY });
  radar.box({ at: [0, 0.55, 0], size: [2.2, 0.25, 0.25], turn: 40, paint: WHITE });
}

export function radome(ship: Assembly, placement: Placement): void {
  const dome = ship.placed(placement);
  dome.rod({ from: [0, 0, 0], to: [0, 1.2, 0], radius: 0.45, tipRadius: 0.7, paint: GREY });
  dome.ball({ at: [0, 1.75, 0], radius: 1, paint: RADOME });
  dome.ring({ at: [0, 1.3, 0], roll: 90, radius: 0.88, thickness: 0.14, paint: DARK_GREY });
}

/** A gun director: a cabin with range-finder arms and a dish. */
export function director(ship: Assembly, placement: Placement): void {
  const cabin = ship.placed(placement);
  cabin.rod({ from: [0, 0, 0], to: [0, 1, 0], radius: 0.9, paint: DARK_GREY });
  block(cabin, {
    along: [-1.3, 1.3],
    up: [1, 2.6],
    width: 2.4,
    slope: { front: 0.6 },
    paint: GREY,
  });
  cabin.rod({ from: [-0.3, 2, -2.1], to: [-0.3, 2, 2.1], radius: 0.28, paint: DARK_GREY });
  const profile: Pair[] = [
    [0, -0.45],
    [0.5, -0.35],
    [0.85, -0.05],
    [1, 0.35],
    [0.9, 0.35],
    [0, 0.1],
  ];
  cabin.lathe({ at: [0.4, 3.3, 0], pitch: -75, profile, paint: GREY });
  cabin.box({ at: [-0.4, 2.6, 0], size: [1.1, 0.9, 0.8], paint: DARK_GREY });
  cabin.rod({ from: [0.4, 3.3, 0], to: [1.3, 3.55, 0], radius: 0.09, paint: GUNMETAL });
}
