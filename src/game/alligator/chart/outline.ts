import { contours } from 'd3-contour';
import type { Point } from '../../core/geometry';
import type { Grid } from './grid';

/** A closed line: its last point is its first. Fill a set of them by the even-odd rule. */
export type Ring = Point[];

/** The rings round all of a grid that is at `level` or above. They close along its frame. */
export function outline({ columns, rows, cellMetres, values }: Grid, level: number): Ring[] {
  // The library reads any array-like, though its types ask for an array.
  const { coordinates } = contours()
    .size([columns, rows])
    .contour(values as unknown as number[], level);
  return coordinates
    .flat()
    .map((ring) => ring.map(([column, row]) => ({ x: column * cellMetres, y: row * cellMetres })));
}

/** The parts of rings that do not run along the frame: the lines to stroke. */
export function withoutFrame({ columns, rows, cellMetres }: Grid, rings: Ring[]): Point[][] {
  const lines: Point[][] = [];
  for (const ring of rings) {
    let line: Point[] = [];
    lines.push(line);
    for (const point of ring) {
      const { x, y } = point;
      if (x > 0 && y > 0 && x < columns * cellMetres && y < rows * cellMetres) {
        line.push(point);
      } else if (line.length > 0) {
        line = [];
        lines.push(line);
      }
    }
  }
  return lines.filter((line) => line.length > 1);
}
