import type { GridShape } from '../../src/game/alligator/chart/grid';
import type { Point } from '../../src/game/core/geometry';
import { lerp } from '../../src/game/core/maths';

/** Where lines cross the straight line on which `axis` has this value, along the other axis. */
function crossings(lines: readonly Point[][], axis: 'x' | 'y', value: number): number[] {
  const other = axis === 'x' ? 'y' : 'x';
  const found: number[] = [];
  for (const line of lines) {
    for (let index = 1; index < line.length; index++) {
      const from = line[index - 1];
      const to = line[index];
      if (from[axis] <= value !== to[axis] <= value) {
        found.push(lerp(from[other], to[other], (value - from[axis]) / (to[axis] - from[axis])));
      }
    }
  }
  return found.sort((one, another) => one - another);
}

/** 1 for each cell that an odd number of lines part from the north-west corner. */
export function fillAcross(shape: GridShape, lines: readonly Point[][]): Uint8Array {
  const { columns, rows, cellMetres } = shape;
  const filled = new Uint8Array(columns * rows);
  const downWestEdge = crossings(lines, 'x', 0);
  for (let row = 0; row < rows; row++) {
    const y = (row + 0.5) * cellMetres;
    let crossed = downWestEdge.filter((at) => at > 0 && at <= y).length;
    filled.fill(crossed % 2, row * columns, (row + 1) * columns);
    for (const x of crossings(lines, 'y', y).filter((at) => at > 0)) {
      crossed++;
      filled.fill(crossed % 2, row * columns + Math.round(x / cellMetres), (row + 1) * columns);
    }
  }
  return filled;
}

/** 1 for each cell inside the rings, by the even-odd rule. */
export function fillRings(shape: GridShape, rings: readonly Point[][]): Uint8Array {
  const closed = rings.map((ring) => [...ring, ring[0]]);
  const cornerInside = crossings(closed, 'x', 0).filter((at) => at <= 0).length % 2;
  return fillAcross(shape, closed).map((across) => across ^ cornerInside);
}
