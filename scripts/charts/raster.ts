// Operations on whole grids.
import { createGrid, type Grid, type GridShape } from '../../src/game/alligator/chart/grid';
import { clamp } from '../../src/game/core/maths';

const FAR_CELLS = 1e5;

export function gridOf(shape: GridShape, valueOf: (cell: number) => number): Grid {
  const grid = createGrid(shape);
  for (let cell = 0; cell < grid.values.length; cell++) {
    grid.values[cell] = valueOf(cell);
  }
  return grid;
}

/** Treats every row, and then every column. */
function alongBothAxes(grid: Grid, treat: (line: Float32Array) => Float32Array): Grid {
  const treatAndTurn = (values: Float32Array, width: number, height: number): Float32Array => {
    const turned = new Float32Array(values.length);
    for (let row = 0; row < height; row++) {
      const line = treat(values.subarray(row * width, (row + 1) * width));
      for (let column = 0; column < width; column++) {
        turned[column * height + row] = line[column];
      }
    }
    return turned;
  };
  const { columns, rows, values } = grid;
  return { ...grid, values: treatAndTurn(treatAndTurn(values, columns, rows), rows, columns) };
}

/** Gaussian, with this standard deviation. */
export function blur(grid: Grid, metres: number): Grid {
  const deviation = metres / grid.cellMetres;
  const reach = Math.ceil(3 * deviation);
  const weights = Float64Array.from({ length: 2 * reach + 1 }, (_, index) =>
    Math.exp(-(((index - reach) / deviation) ** 2) / 2),
  );
  const total = weights.reduce((sum, weight) => sum + weight);
  return alongBothAxes(grid, (line) =>
    line.map((_, centre) => {
      let sum = 0;
      for (let index = 0; index < weights.length; index++) {
        sum += weights[index] * line[clamp(centre + index - reach, 0, line.length - 1)];
      }
      return sum / total;
    }),
  );
}

/** The lower envelope of parabolas: one axis of Felzenszwalb and Huttenlocher's transform. */
function spreadSquaredDistance(line: Float32Array): Float32Array {
  const crossing = (one: number, other: number): number =>
    (line[other] + other * other - line[one] - one * one) / (2 * (other - one));
  const apexes = [0];
  const starts = [-Infinity];
  for (let apex = 1; apex < line.length; apex++) {
    while (crossing(apexes[apexes.length - 1], apex) <= starts[starts.length - 1]) {
      apexes.pop();
      starts.pop();
    }
    starts.push(crossing(apexes[apexes.length - 1], apex));
    apexes.push(apex);
  }
  let lowest = 0;
  return line.map((_, index) => {
    while (lowest + 1 < starts.length && starts[lowest + 1] < index) {
      lowest++;
    }
    return line[apexes[lowest]] + (index - apexes[lowest]) ** 2;
  });
}

/** Metres from each cell to the nearest that is wanted. */
export function distanceTo(shape: GridShape, isWanted: (cell: number) => boolean): Grid {
  const seeds = gridOf(shape, (cell) => (isWanted(cell) ? 0 : FAR_CELLS ** 2));
  const squared = alongBothAxes(seeds, spreadSquaredDistance);
  return gridOf(shape, (cell) => Math.sqrt(squared.values[cell]) * shape.cellMetres);
}

/** Metres to the edge of an area: positive inside it. */
export function signedDistance(shape: GridShape, isInside: (cell: number) => boolean): Grid {
  const toInside = distanceTo(shape, isInside).values;
  const toOutside = distanceTo(shape, (cell) => !isInside(cell)).values;
  const half = shape.cellMetres / 2;
  return gridOf(shape, (cell) => (isInside(cell) ? toOutside[cell] - half : half - toInside[cell]));
}

/** The cells that share a side with this one. */
function neighboursOf({ columns, rows }: GridShape, cell: number): number[] {
  const neighbours = [];
  if (cell % columns > 0) {
    neighbours.push(cell - 1);
  }
  if (cell % columns < columns - 1) {
    neighbours.push(cell + 1);
  }
  if (cell >= columns) {
    neighbours.push(cell - columns);
  }
  if (cell < columns * (rows - 1)) {
    neighbours.push(cell + columns);
  }
  return neighbours;
}

/** 1 for each open cell that open cells join to one of `starts`. */
export function reachable(
  shape: GridShape,
  starts: readonly number[],
  isOpen: (cell: number) => boolean,
): Uint8Array {
  const reached = new Uint8Array(shape.columns * shape.rows);
  const waiting = [...starts];
  for (let cell = waiting.pop(); cell !== undefined; cell = waiting.pop()) {
    if (!reached[cell] && isOpen(cell)) {
      reached[cell] = 1;
      waiting.push(...neighboursOf(shape, cell));
    }
  }
  return reached;
}

/** The means over square blocks of cells. */
export function coarsen(grid: Grid, cellMetres: number): Grid {
  const factor = cellMetres / grid.cellMetres;
  const columns = Math.ceil(grid.columns / factor);
  return gridOf({ columns, rows: Math.ceil(grid.rows / factor), cellMetres }, (block) => {
    let sum = 0;
    for (let part = 0; part < factor * factor; part++) {
      const column = (block % columns) * factor + (part % factor);
      const row = Math.floor(block / columns) * factor + Math.floor(part / factor);
      sum +=
        grid.values[
          Math.min(row, grid.rows - 1) * grid.columns + Math.min(column, grid.columns - 1)
        ];
    }
    return sum / (factor * factor);
  });
}
