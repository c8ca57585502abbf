import type { GridShape } from './grid';

/** How many knots, `stride` cells apart, reach from the first of `cells` to the last or beyond. */
export function knotCount(cells: number, stride: number): number {
  return Math.ceil((cells - 1) / stride) + 1;
}

/** Interpolates each row of knots by Catmull-Rom splines, and returns the rows as columns. */
function enlargeAndTurn(knots: Float32Array, cells: number, stride: number): Float32Array {
  const width = knotCount(cells, stride);
  const rows = knots.length / width;
  const turned = new Float32Array(cells * rows);
  for (let cell = 0; cell < cells; cell++) {
    const from = Math.floor(cell / stride);
    const before = Math.max(from - 1, 0);
    const to = Math.min(from + 1, width - 1);
    const after = Math.min(from + 2, width - 1);
    const share = cell / stride - from;
    const rest = 1 - share;
    const weightBefore = (-share * rest * rest) / 2;
    const weightAfter = (-share * share * rest) / 2;
    const weightTo = share * share * (3 - 2 * share) - weightBefore;
    const weightFrom = 1 - weightBefore - weightTo - weightAfter;
    for (let row = 0; row < rows; row++) {
      const start = row * width;
      turned[cell * rows + row] =
        knots[start + before] * weightBefore +
        knots[start + from] * weightFrom +
        knots[start + to] * weightTo +
        knots[start + after] * weightAfter;
    }
  }
  return turned;
}

/** The smooth surface through knots that stand on every `stride`th cell of a grid. */
export function enlarge(knots: Float32Array, shape: GridShape, stride: number): Float32Array {
  return enlargeAndTurn(enlargeAndTurn(knots, shape.columns, stride), shape.rows, stride);
}
