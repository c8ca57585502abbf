import type { Assembly, Placement } from './assembly';
import { type Pair, type Point, raised, SIDES, spread } from './model';
import {
  DARK_GREY,
  GLASS,
  GREY,
  GUNMETAL,
  LIVERY,
  ORANGE,
  PALE_GREY,
  type Paint,
  SOOT,
  WHITE,
} from './paints';

export function railing(
  ship: Assembly,
  { posts, scale, paint = GREY }: { posts: Point[]; scale: number; paint?: Paint },
): void {
  const radius = 0.036 * scale;
  for (const post of posts) {
    ship.rod({ from: post, to: raised(post, 1.05 * scale), radius: radius * 1.2, paint });
  }
  for (const height of [0.55, 1.05]) {
    ship.line({ points: posts.map((post) => raised(post, height * scale)), radius, paint });
  }
}

/** A wire that sags under its own weight. */
export function stay(ship: Assembly, options: { from: Point; to: Point; radius: number }): void {
  const { from, to, radius } = options;
  const sag = Math.abs(to[0] - from[0]) * 0.16;
  const points = spread(0, 1, 9).map((share): Point => {
    const [x, y, z] = from.map((start, axis) => start + (to[axis] - start) * share);
    return [x, y - sag * share * (1 - share), z];
  });
  ship.line({ points, radius, paint: GUNMETAL });
}

export function whipAerial(ship: Assembly, options: Placement & { height: number }): void {
  const aerial = ship.placed(options);
  aerial.rod({ from: [0, 0, 0], to: [0, 0.8, 0], radius: 0.12, paint: GREY });
  const to: Point = [0, options.height, 0];
  aerial.rod({ from: [0, 0, 0], to, radius: 0.06, tipRadius: 0.03, paint: GUNMETAL });
}

/** An oval funnel, raked aft, with a coloured band and a sooty cowl. */
export function funnel(
  ship: Assembly,
  options: { at: Point; size: Point; rake: number; band: Paint; paint?: Paint },
): void {
  const { at, size, rake, band, paint = LIVERY } = options;
  const [length, height, width] = size;
  const hoop = (level: number, swell = 1) =>
    spread(0, 2 * Math.PI, 25).map((angle): Point => {
      const radius = 0.5 * swell * (1 - 0.24 * level);
      const along = Math.cos(angle) * radius * length;
      const y = level * height + along * 0.2 * level ** 2;
      return [along - rake * level, y, Math.sin(angle) * radius * width];
    });
  ship.skin({ at, rows: [hoop(0, 1.15), hoop(0.2), hoop(0.66)], paint });
  ship.skin({ at, rows: [hoop(0.66), hoop(0.8)], paint: band });
  ship.skin({ at, rows: [hoop(0.8), hoop(0.86)], paint: PALE_GREY });
  const cowl = [hoop(0.86), hoop(0.86, 1.1), hoop(0.9, 1.1), hoop(1, 0.95), hoop(1, 0)];
  ship.skin({ at, rows: cowl, paint: SOOT });
  const casing = ship.placed({ at });
  casing.line({ points: hoop(0.45, 1.02), radius: height * 0.011, paint: DARK_GREY });
  for (const along of spread(-0.18 * length, 0.18 * length, 3)) {
    const from: Point = [along - rake * 0.9, height * 0.9, 0];
    const to: Point = [along - rake * 1.1, height * 1.08 + along * 0.2, 0];
    casing.rod({ from, to, radius: length * 0.06, paint: GUNMETAL });
  }
  for (const corner of [1, 11, 13, 23]) {
    const points = [hoop(0, 1.2)[corner], hoop(0.2, 1.08)[corner], hoop(0.86, 1.1)[corner]];
    casing.line({ points, radius: length * 0.018, paint: DARK_GREY });
  }
}

/** A 7 m launch that hangs from davits. */
export function boat(ship: Assembly, placement: Placement): void {
  const launch = ship.placed(placement);
  const plank = (level: number, side: number) =>
    spread(-1, 1, 11).map((station): Point => {
      const width = (1 - Math.abs(station) ** (station > 0 ? 2.4 : 7)) * Math.sqrt(level);
      return [station * (2.9 + 0.6 * level), 0.5 + level * (1 + 0.25 * station ** 2), side * width];
    });
  for (const side of SIDES) {
    launch.skin({ rows: spread(0, 1, 5).map((level) => plank(level, side)), paint: WHITE });
    launch.line({ points: plank(1, side), radius: 0.09, paint: GUNMETAL });
    const x = side * 2.5;
    const davit: Point[] = [
      [x * 1.25, -0.6, 0],
      [x * 1.25, 2.5, 0],
      [x * 1.1, 3.1, 0],
      [x * 0.85, 3.2, 0],
    ];
    launch.line({ points: davit, radius: 0.12, paint: DARK_GREY });
    launch.rod({ from: davit[3], to: [x * 0.85, 1.5, 0], radius: 0.04, paint: SOOT });
  }
  launch.ball({ at: [0, 1.5, 0], radius: 0.85, scale: [2.8, 0.85, 1], paint: ORANGE });
}

export function liferafts(ship: Assembly, options: Placement & { count: number }): void {
  const rack = ship.placed(options);
  for (let index = 0; index < options.count; index++) {
    const x = index * 1.7;
    rack.rod({ from: [x - 0.65, 0.65, 0], to: [x + 0.65, 0.65, 0], radius: 0.38, paint: WHITE });
    rack.box({ at: [x, 0, 0], size: [0.2, 1.05, 0.8], paint: DARK_GREY });
  }
}

export function lifebuoy(ship: Assembly, placement: Placement): void {
  ship.ring({ ...placement, radius: 0.33, thickness: 0.2, paint: ORANGE });
}

export function searchlight(ship: Assembly, placement: Placement): void {
  const lamp = ship.placed(placement);
  lamp.rod({ from: [0, 0, 0], to: [0, 1, 0], radius: 0.11, paint: DARK_GREY });
  lamp.rod({ from: [-0.35, 1.2, 0], to: [0.35, 1.2, 0], radius: 0.38, paint: PALE_GREY });
  lamp.ball({ at: [0.35, 1.2, 0], radius: 0.32, scale: [0.3, 1, 1], paint: GLASS });
}

export function bollards(ship: Assembly, placement: Placement): void {
  const profile: Pair[] = [
    [0.18, 0],
    [0.18, 0.5],
    [0.26, 0.52],
    [0, 0.66],
  ];
  for (const x of [-0.4, 0.4]) {
    ship.placed(placement).lathe({ at: [x, 0, 0], profile, sides: 8, paint: SOOT });
  }
}

/** A mushroom-headed ventilator or capstan. */
export function ventilator(ship: Assembly, placement: Placement): void {
  const profile: Pair[] = [
    [0.45, 0],
    [0.3, 0.3],
    [0.3, 0.9],
    [0.62, 0.9],
    [0.55, 1.2],
    [0, 1.35],
  ];
  ship.lathe({ ...placement, profile, sides: 14, paint: GREY });
}
