import type { Grid } from '../../src/game/alligator/chart/grid';
import { lerp, smoothstep } from '../../src/game/core/maths';
import { modelBed } from './bed';
import type { Coast } from './coast';
import type { Waters } from './design';
import type { Frame } from './frame';
import { modelLand } from './land';
import { blur, gridOf } from './raster';

/** Within this many cells of the shore, bed and land share one slope. */
const SEAM_CELLS = { full: 0.9, none: 1.8 };

/** Metres above the datum. */
export function modelElevation(
  frame: Frame,
  waters: Waters,
  coast: Coast,
  highWater: number,
): Grid {
  const offshore = coast.offshore.values;
  const depths = modelBed(frame, waters, coast, highWater).values;
  const heights = modelLand(frame, waters, coast).values;
  const relief = offshore.map((metres, cell) => (metres > 0 ? -depths[cell] : heights[cell]));

  // A slope that broke at the shoreline would draw that contour in scallops, one to a cell.
  const seam = offshore.map((metres) =>
    smoothstep(SEAM_CELLS.none, SEAM_CELLS.full, Math.abs(metres) / frame.cellMetres),
  );
  const [rise, run] = [relief, offshore].map((values) => {
    const inSeam = gridOf(frame, (cell) => Math.abs(values[cell]) * seam[cell]);
    return blur(inSeam, 1.5 * frame.cellMetres).values;
  });
  return gridOf(frame, (cell) => {
    const even = seam[cell] > 0 ? (-offshore[cell] * rise[cell]) / run[cell] : 0;
    return highWater + lerp(relief[cell], even, seam[cell]);
  });
}
