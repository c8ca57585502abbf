// Models the heights: a rolling upland that falls to the water, with lowlands and bluffs.
import type { Grid } from '../../src/game/alligator/chart/grid';
import { METRES_PER_FOOT } from '../../src/game/alligator/chart/units';
import { lerp, smoothstep } from '../../src/game/core/maths';
import type { Coast } from './coast';
import type { Waters } from './design';
import type { Frame } from './frame';
import { noiseOver } from './noise';
import { blur, gridOf } from './raster';
import { bell, BELL_REACH, type Brush, paint, warpOf } from './strokes';

/** Every shore has a bank, which keeps an ordinary spring tide off the land. */
const BANK_HEIGHT_METRES = 0.7;
const BANK_RUN_METRES = 20;

/** A bluff stands at its full height this far from the water. */
const BLUFF_RUN_METRES = 70;

const HILLS = { seed: 20, metres: 3600, octaves: 3 };
const HILLS_SHARE = 0.11;

/** Ravines follow the lines on which this noise is 0. */
const RAVINES = { seed: 21, metres: 3400, octaves: 3 };
const RAVINE_WIDTH = 0.3;
const RAVINE_SHARE = 0.35;

const WANDER = { seed: 22, metres: 700, octaves: 2 };
const WANDER_METRES = 55;

/** Metres above high water. It means nothing on the water. */
export function modelLand(frame: Frame, waters: Waters, { offshore }: Coast): Grid {
  const inland = gridOf(frame, (cell) => Math.max(0, -offshore.values[cell]));
  const softInland = blur(inland, 4 * frame.cellMetres).values;
  const hills = noiseOver(frame, HILLS).values;
  const ravines = noiseOver(frame, RAVINES).values;
  const { feet, riseMetres } = waters.upland;
  const heights = softInland.map((metres, cell) => {
    const rise = 1 - Math.exp(-((metres / riseMetres) ** 1.3));
    const ravine = RAVINE_SHARE * Math.exp(-((ravines[cell] / RAVINE_WIDTH) ** 2));
    return feet * METRES_PER_FOOT * rise * (1 + HILLS_SHARE * hills[cell] - ravine * (1.3 - rise));
  });

  const brush: Brush = {
    frame,
    warp: warpOf(frame, WANDER, () => WANDER_METRES),
    reachOf: (halfWidth) => halfWidth * BELL_REACH,
  };
  paint(brush, waters.lowlands, (cell, { offset, metres }) => {
    heights[cell] -= Math.max(0, heights[cell] - metres) * bell(offset);
  });
  paint(brush, waters.bluffs, (cell, { offset, metres }) => {
    const face = smoothstep(0, BLUFF_RUN_METRES, inland.values[cell]);
    heights[cell] = lerp(heights[cell], Math.max(heights[cell], metres), bell(offset) * face);
  });
  return gridOf(frame, (cell) => {
    const bank = 1 - Math.exp(-inland.values[cell] / BANK_RUN_METRES);
    return bank * Math.hypot(BANK_HEIGHT_METRES, heights[cell]);
  });
}
