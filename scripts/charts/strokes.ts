import { METRES_PER_FOOT } from '../../src/game/alligator/chart/units';
import { distanceBetween, type Point } from '../../src/game/core/geometry';
import { clamp, lerp, smoothstep } from '../../src/game/core/maths';
import type { Stroke } from './design';
import { type Frame, pointOfSpot } from './frame';
import { noiseOver, type Texture } from './noise';

const PIECES_PER_SPAN = 12;

/** A stream that is narrower than this swings from side to side between its stations. */
const WINDING_WIDTH_METRES = { full: 110, none: 175 };
const SWING_SHARE_OF_SPAN = 0.04;

interface Knot extends Point {
  halfWidth: number;
  metres: number;
}

/** Metres by which each cell is displaced before it is measured, so that no edge is ruled. */
export interface Warp {
  east: Float32Array;
  south: Float32Array;
  mostMetres: number;
}

export function warpOf(frame: Frame, texture: Texture, metresAt: (cell: number) => number): Warp {
  const [east, south] = [texture.seed, texture.seed + 1].map((seed) =>
    noiseOver(frame, { ...texture, seed }).values.map((noise, cell) => noise * metresAt(cell)),
  );
  const mostMetres = east.reduce(
    (most, metres, cell) => Math.max(most, Math.abs(metres), Math.abs(south[cell])),
    0,
  );
  return { east, south, mostMetres };
}

function directionThrough(before: Point, after: Point): Point {
  const length = distanceBetween(before, after);
  return { x: (after.x - before.x) / length, y: (after.y - before.y) / length };
}

/** A Hermite spline whose tangents are as long as their span, so that it never loops. */
function splineOf(frame: Frame, stroke: Stroke): Knot[] {
  const stations = stroke.map(([latitude, longitude, widthMetres, feet]) => ({
    ...pointOfSpot(frame, [latitude, longitude]),
    halfWidth: widthMetres / 2,
    metres: feet * METRES_PER_FOOT,
  }));
  const knots = [stations[0]];
  for (let span = 1; span < stations.length; span++) {
    const from = stations[span - 1];
    const to = stations[span];
    const leaving = directionThrough(stations[span - 2] ?? from, to);
    const arriving = directionThrough(from, stations[span + 1] ?? to);
    const length = distanceBetween(from, to);
    for (let piece = 1; piece <= PIECES_PER_SPAN; piece++) {
      const share = piece / PIECES_PER_SPAN;
      const eased = share * share * (3 - 2 * share);
      const pull = length * share * (1 - share);
      const along = (axis: 'x' | 'y'): number =>
        lerp(from[axis], to[axis], eased) +
        pull * (leaving[axis] * (1 - share) - arriving[axis] * share);
      const halfWidth = lerp(from.halfWidth, to.halfWidth, share);
      const winding = smoothstep(
        WINDING_WIDTH_METRES.none,
        WINDING_WIDTH_METRES.full,
        2 * halfWidth,
      );
      const swing = winding * SWING_SHARE_OF_SPAN * Math.sin(2 * Math.PI * share);
      knots.push({
        x: along('x') + swing * (to.y - from.y),
        y: along('y') - swing * (to.x - from.x),
        halfWidth,
        metres: lerp(from.metres, to.metres, eased),
      });
    }
  }
  return knots;
}

/** How a cell lies to a stroke. */
export interface Touch {
  /** 0 on the centre line and 1 at the edge. */
  offset: number;
  halfWidth: number;
  /** The stroke's depth or height there. */
  metres: number;
}

export interface Brush {
  frame: Frame;
  warp: Warp;
  /** How far from the centre line cells are visited, for a stroke of this half width. */
  reachOf: (halfWidth: number) => number;
}

function touchPiece(
  { frame, warp, reachOf }: Brush,
  from: Knot,
  to: Knot,
  touches: Map<number, Touch>,
): void {
  const { columns, rows, cellMetres } = frame;
  const reach = reachOf(Math.max(from.halfWidth, to.halfWidth));
  const cellsAlong = (axis: 'x' | 'y', count: number): number[] => [
    Math.max(
      0,
      Math.floor((Math.min(from[axis], to[axis]) - reach - warp.mostMetres) / cellMetres),
    ),
    Math.min(count, (Math.max(from[axis], to[axis]) + reach + warp.mostMetres) / cellMetres),
  ];
  const [firstColumn, endColumn] = cellsAlong('x', columns);
  const [firstRow, endRow] = cellsAlong('y', rows);
  const east = to.x - from.x;
  const south = to.y - from.y;
  for (let row = firstRow; row < endRow; row++) {
    for (let column = firstColumn; column < endColumn; column++) {
      const cell = row * columns + column;
      const x = (column + 0.5) * cellMetres + warp.east[cell] - from.x;
      const y = (row + 0.5) * cellMetres + warp.south[cell] - from.y;
      const share = clamp((x * east + y * south) / (east * east + south * south), 0, 1);
      const distance = distanceBetween({ x, y }, { x: east * share, y: south * share });
      const halfWidth = lerp(from.halfWidth, to.halfWidth, share);
      const offset = distance / halfWidth;
      if (distance < reach && offset < (touches.get(cell)?.offset ?? Infinity)) {
        touches.set(cell, { offset, halfWidth, metres: lerp(from.metres, to.metres, share) });
      }
    }
  }
}

/** Stroke by stroke, visits each cell within reach once. */
export function paint(
  brush: Brush,
  strokes: Record<string, Stroke> | undefined,
  visit: (cell: number, touch: Touch) => void,
): void {
  for (const stroke of Object.values(strokes ?? {})) {
    const knots = splineOf(brush.frame, stroke);
    const touches = new Map<number, Touch>();
    for (let piece = 1; piece < knots.length; piece++) {
      touchPiece(brush, knots[piece - 1], knots[piece], touches);
    }
    touches.forEach((touch, cell) => visit(cell, touch));
  }
}

/** Beyond this offset `bell` is as good as 0. */
export const BELL_REACH = 2.7;

/** A soft cross-section: 1 on the centre line, a half at the edge. */
export function bell(offset: number): number {
  return 0.5 ** (offset ** 2.4);
}
