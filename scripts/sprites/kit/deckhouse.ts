import { MathUtils } from 'three';
import type { Assembly } from './assembly';
import { railing } from './fittings';
import { between, distance, type Pair, type Point, SIDES, spread } from './model';
import { DARK_GREY, GLASS, GUNMETAL, LIVERY, PALE_GREY, type Paint, SOOT } from './paints';

/** An eight-sided block with sloping walls, in metres. */
export interface Block {
  /** Aft and forward ends of the foot. */
  along: Pair;
  /** Heights of the foot and the roof. */
  up: Pair;
  width: number;
  /** Share of the half width cut from the aft and the forward corners. */
  chamfer?: Pair;
  /** How far the roof is set in from the foot. */
  slope?: { aft?: number; front?: number; side?: number };
  paint?: Paint;
}

/** The closed plan at a `level` from 0 (foot) to 1 (roof), grown outwards by `margin`. */
function planAt(block: Block, level: number, margin = 0): Point[] {
  const { along, up, width, chamfer = [0.2, 0.35], slope = {} } = block;
  const usualSlope = (up[1] - up[0]) * 0.07;
  const aft = along[0] + (slope.aft ?? usualSlope) * level - margin;
  const front = along[1] - (slope.front ?? usualSlope) * level + margin;
  const half = width / 2 - (slope.side ?? usualSlope) * level + margin;
  const y = MathUtils.lerp(up[0], up[1], level);
  const [aftCut, frontCut] = chamfer.map((share) => share * half);
  const starboard: Point[] = [
    [aft, y, half - aftCut],
    [aft + aftCut, y, half],
    [front - frontCut, y, half],
    [front, y, half - frontCut],
  ];
  const port = starboard.map(([x, , z]): Point => [x, y, -z]).toReversed();
  return [...starboard, ...port, starboard[0]];
}

export function block(ship: Assembly, shape: Block): void {
  const [foot, roof] = [planAt(shape, 0), planAt(shape, 1)];
  const keel = (plan: Point[]) => plan.map(([x, y]): Point => [x, y, 0]);
  const paint = shape.paint ?? LIVERY;
  ship.skin({ rows: [keel(foot), foot, roof, keel(roof)], paint });
}

/** A row of panes round every wall. `levels` are shares of the wall's height. */
export function panes(
  ship: Assembly,
  shape: Block,
  options: { levels: Pair; pitch: number; fill: number; paint?: Paint },
): void {
  const { levels, pitch, fill, paint = GLASS } = options;
  const plans = levels.map((level) => planAt(shape, level, 0.04));
  for (let wall = 1; wall < plans[0].length; wall++) {
    const count = Math.round(distance(plans[0][wall - 1], plans[0][wall]) / pitch);
    for (let pane = 0; pane < count; pane++) {
      const edges = SIDES.map((side) => (pane + 0.5 + (side * fill) / 2) / count);
      const rows = plans.map((plan) =>
        edges.map((edge) => between(plan[wall - 1], plan[wall], edge)),
      );
      ship.skin({ rows, paint });
    }
  }
}

export function roofRail(ship: Assembly, shape: Block, scale: number): void {
  const plan = planAt(shape, 1, 0.2 * scale);
  const posts = plan.slice(1).flatMap((corner, index) => {
    const count = Math.ceil(distance(plan[index], corner) / (2.2 * scale));
    return spread(0, 1, count + 1)
      .slice(1)
      .map((share) => between(plan[index], corner, share));
  });
  railing(ship, { posts: [plan[0], ...posts], scale });
}

function eaves(ship: Assembly, shape: Block, overhang: number): void {
  const rim = planAt(shape, 1, overhang);
  const top = rim.map(([x, y, z]): Point => [x, y + overhang * 0.45, z]);
  ship.skin({ rows: [planAt(shape, 1), rim, top, planAt(shape, 1)], paint: PALE_GREY });
}

/** Doors, louvres, lockers and pipes, which break up a long wall. */
function wallFittings(ship: Assembly, shape: Block, scale: number): void {
  const [, aft, front] = planAt(shape, 0);
  const count = Math.floor((front[0] - aft[0]) / (3.4 * scale));
  const [, roofCorner] = planAt(shape, 1);
  const y = Math.max(shape.up[0], shape.up[1] - 2.7 * scale);
  const z = Math.max(roofCorner[2], aft[2] - 0.1);
  spread(aft[0] + 1.6 * scale, front[0] - 1.6 * scale, count).forEach((x, index) => {
    for (const side of SIDES) {
      const wall = ship.placed({ at: [x, y, side * z], scale });
      if (index % 3 === 0) {
        wall.box({ at: [0, 0.1, 0], size: [0.8, 1.8, 0.3], paint: DARK_GREY });
      } else if (index % 3 === 1) {
        wall.box({ at: [0, 0.9, 0], size: [1.7, 1.1, 0.3], paint: SOOT });
        for (const slat of spread(0.9, 1.95, 4)) {
          wall.box({ at: [0, slat, 0], size: [1.8, 0.1, 0.5], paint: shape.paint ?? LIVERY });
        }
      } else {
        wall.box({ at: [0.3, 0.2, 0], size: [1.2, 0.9, 0.9], paint: PALE_GREY });
        wall.rod({ from: [-0.8, 0, 0], to: [-0.8, 2.6, 0], radius: 0.14, paint: GUNMETAL });
      }
    }
  });
}

/** A block with scuttles, doors, eaves and a rail. `scale` 1 is true to the size of a sailor. */
export function deckhouse(ship: Assembly, shape: Block & { scale?: number }): void {
  const { scale = 1, up } = shape;
  const share = scale / (up[1] - up[0]);
  block(ship, shape);
  eaves(ship, shape, 0.35 * scale);
  roofRail(ship, shape, scale);
  wallFittings(ship, shape, scale);
  panes(ship, shape, { levels: [1 - 1.1 * share, 1 - 0.7 * share], pitch: 2 * scale, fill: 0.2 });
}

/** A block glazed all round under a visor. */
export function bridge(ship: Assembly, shape: Block & { scale?: number }): void {
  const { scale = 1 } = shape;
  block(ship, shape);
  eaves(ship, shape, 0.4 * scale);
  panes(ship, shape, { levels: [0.48, 0.82], pitch: 1.15 * scale, fill: 0.8 });
}
