import type { Point } from '../../core/geometry';
import { clamp, lerp } from '../../core/maths';

export interface GridShape {
  columns: number;
  rows: number;
  cellMetres: number;
}

/** Values at the centres of square cells, row by row from the north-west corner. */
export interface Grid extends GridShape {
  values: Float32Array;
}

export function createGrid({ columns, rows, cellMetres }: GridShape): Grid {
  return { columns, rows, cellMetres, values: new Float32Array(columns * rows) };
}

export function centreOf({ columns, cellMetres }: GridShape, cell: number): Point {
  return {
    x: ((cell % columns) + 0.5) * cellMetres,
    y: (Math.floor(cell / columns) + 0.5) * cellMetres,
  };
}

/** Bilinear. Beyond the edge, the edge's values hold. */
export function sample({ columns, rows, cellMetres, values }: Grid, { x, y }: Point): number {
  const column = clamp(x / cellMetres - 0.5, 0, columns - 1);
  const row = clamp(y / cellMetres - 0.5, 0, rows - 1);
  const west = Math.floor(column);
  const east = Math.ceil(column);
  const north = Math.floor(row) * columns;
  const south = Math.ceil(row) * columns;
  return lerp(
    lerp(values[north + west], values[north + east], column - west),
    lerp(values[south + west], values[south + east], column - west),
    row - Math.floor(row),
  );
}
