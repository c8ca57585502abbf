import { Vector3 } from 'three';
import { areaVector, polygon } from './face';
import type { Paint } from './paint';
import type { Sketch, Vertex } from './sketch';
import { vector, type Point } from './space';

export interface SkinOptions {
  /** Each row is a ring. */
  isClosed?: boolean;
  /** The side that is seen. `asDrawn` is that on which rows run right and follow upwards. */
  facing?: 'out' | 'in' | 'both' | 'asDrawn' | Point;
  /** `creased` has a hard edge at every row, `faceted` at every row and column. */
  finish?: 'smooth' | 'creased' | 'faceted';
}

/** One paint for the whole, or one for each band between two rows. */
export type Paints = Paint | Paint[];

type Grid = Vector3[][];

const TOUCHING = 1e-10;

/** Stretches a surface over rows of equally many points. A pattern's courses follow the rows. */
export function skin(
  sketch: Sketch,
  rows: readonly (readonly Point[])[],
  paints: Paints,
  options: SkinOptions = {},
): void {
  const { isClosed = false, facing = 'out' } = options;
  const grid = rows.map((row) => (isClosed ? [...row, row[0]] : row).map(vector));
  const isRightWayRound = facing === 'both' || facesAsAsked(grid, facing);
  if (isRightWayRound) {
    cover(sketch, grid, paints, options);
  }
  if (!isRightWayRound || facing === 'both') {
    const turned = grid.map((row) => row.toReversed());
    cover(sketch, turned, paints, options);
  }
}

function facesAsAsked(grid: Grid, facing: 'out' | 'in' | 'asDrawn' | Point): boolean {
  if (facing === 'asDrawn') {
    return true;
  }
  const points = grid.flat();
  const centre = points.reduce((sum, point) => sum.add(point), new Vector3());
  centre.divideScalar(points.length);
  let agreement = 0;
  for (const quad of quadsOf(grid)) {
    const wanted = typeof facing === 'string' ? quad[0].clone().sub(centre) : vector(facing);
    agreement += areaVector(quad).dot(wanted);
  }
  return facing === 'in' ? agreement < 0 : agreement >= 0;
}

function quadsOf<T>(grid: T[][]): T[][] {
  return grid.slice(1).flatMap((upper, band) => {
    const lower = grid[band];
    return upper.slice(1).map((_, at) => [lower[at], lower[at + 1], upper[at + 1], upper[at]]);
  });
}

function cover(sketch: Sketch, grid: Grid, paints: Paints, options: SkinOptions): void {
  const { isClosed = false, finish = 'smooth' } = options;
  const vertices = verticesOf(grid, isClosed);
  if (finish === 'smooth' && !Array.isArray(paints)) {
    stitch(sketch, vertices, paints);
    return;
  }
  for (let band = 0; band < grid.length - 1; band++) {
    const paint = Array.isArray(paints) ? paints[band] : paints;
    const edges = grid.slice(band, band + 2);
    if (finish === 'faceted') {
      for (const quad of quadsOf(edges)) {
        polygon(sketch, quad, paint);
      }
    } else if (finish === 'creased') {
      stitch(sketch, verticesOf(edges, isClosed), paint);
    } else {
      stitch(sketch, vertices.slice(band, band + 2), paint);
    }
  }
}

function stitch(sketch: Sketch, rows: Vertex[][], paint: Paint): void {
  const vertices = rows.flat();
  const numbers = rows.map((row, band) => row.map((_, column) => band * row.length + column));
  const areApart = (one: number, other: number) =>
    vertices[one].position.distanceToSquared(vertices[other].position) > TOUCHING;
  const triangles = quadsOf(numbers).flatMap(([first, second, third, fourth]) => [
    ...(areApart(first, second) ? [first, second, third] : []),
    ...(areApart(third, fourth) ? [first, third, fourth] : []),
  ]);
  sketch.add(vertices, triangles, paint);
}

function verticesOf(grid: Grid, isClosed: boolean): Vertex[][] {
  const alongRows = longestRun(grid);
  const acrossRows = longestRun(grid[0].map((_, column) => grid.map((row) => row[column])));
  return grid.map((points, row) =>
    points.map((position, column) => ({
      position,
      normal: normalAt(grid, row, column, isClosed),
      uv: [alongRows[column], acrossRows[row]],
    })),
  );
}

/** The distance to each point along the longest of the paths. */
function longestRun(paths: Grid): number[] {
  const runs = paths.map((path) => {
    let metres = 0;
    return path.map((point, index) => (metres += point.distanceTo(path[Math.max(0, index - 1)])));
  });
  const last = runs[0].length - 1;
  return runs.reduce((longest, run) => (run[last] > longest[last] ? run : longest));
}

function normalAt(grid: Grid, row: number, column: number, isClosed: boolean): Vector3 {
  const last = grid[row].length - 1;
  const beforeFirst = isClosed ? last - 1 : 0;
  const afterLast = isClosed ? 1 : last;
  const before = column > 0 ? column - 1 : beforeFirst;
  const after = column < last ? column + 1 : afterLast;
  const below = grid[Math.max(0, row - 1)];
  const above = grid[Math.min(grid.length - 1, row + 1)];
  const along = grid[row][after].clone().sub(grid[row][before]);
  // A row that has shrunk to a point takes its direction from its neighbour.
  if (along.lengthSq() < TOUCHING) {
    const neighbour = row === 0 ? above : below;
    along.subVectors(neighbour[after], neighbour[before]);
  }
  const normal = along.cross(above[column].clone().sub(below[column]));
  return normal.lengthSq() > 0 ? normal.normalize() : normal.setY(1);
}
