import { clamp } from '../../../core/maths';
import type { Grid } from '../../chart/grid';
import { metresPerDot, type Tile, TILE_DOTS } from './tile';

/** A resampled field has one dot more each way than its tile, for slopes. */
export const FIELD_DOTS = TILE_DOTS + 1;

/** For each dot along one side, the four cells round it and their Catmull-Rom weights. */
function taps(firstDot: number, cellsPerDot: number, count: number) {
  const cells = new Int32Array(FIELD_DOTS * 4);
  const weights = new Float32Array(FIELD_DOTS * 4);
  for (let dot = 0; dot < FIELD_DOTS; dot++) {
    const position = (firstDot + dot + 0.5) * cellsPerDot - 0.5;
    const cell = Math.floor(position);
    const past = position - cell;
    const short = 1 - past;
    weights[dot * 4] = -0.5 * past * short * short;
    weights[dot * 4 + 1] = 1 + past * past * (1.5 * past - 2.5);
    weights[dot * 4 + 2] = 1 + short * short * (1.5 * short - 2.5);
    weights[dot * 4 + 3] = -0.5 * short * past * past;
    for (let tap = 0; tap < 4; tap++) {
      cells[dot * 4 + tap] = clamp(cell - 1 + tap, 0, count - 1);
    }
  }
  return { cells, weights };
}

/** A grid's value at every dot of a tile. It is cubic, so that no cell shows however close. */
export function resample(grid: Grid, tile: Tile): Float32Array {
  const cellsPerDot = metresPerDot(tile) / grid.cellMetres;
  const across = taps(tile.column * TILE_DOTS, cellsPerDot, grid.columns);
  const down = taps(tile.row * TILE_DOTS, cellsPerDot, grid.rows);
  const west = across.cells[0];
  const east = across.cells[FIELD_DOTS * 4 - 1];
  const line = new Float32Array(grid.columns);
  const field = new Float32Array(FIELD_DOTS * FIELD_DOTS);
  for (let y = 0; y < FIELD_DOTS; y++) {
    line.fill(0, west, east + 1);
    for (let tap = y * 4; tap < y * 4 + 4; tap++) {
      const start = down.cells[tap] * grid.columns;
      const weight = down.weights[tap];
      for (let column = west; column <= east; column++) {
        line[column] += grid.values[start + column] * weight;
      }
    }
    const { cells, weights } = across;
    for (let x = 0, tap = 0; x < FIELD_DOTS; x++, tap += 4) {
      field[y * FIELD_DOTS + x] =
        line[cells[tap]] * weights[tap] +
        line[cells[tap + 1]] * weights[tap + 1] +
        line[cells[tap + 2]] * weights[tap + 2] +
        line[cells[tap + 3]] * weights[tap + 3];
    }
  }
  return field;
}
