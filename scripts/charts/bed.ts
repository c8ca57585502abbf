// Models the depths: a shelf between the soundings, then shoals, channels and river beds.
import { centreOf, type Grid, sample } from '../../src/game/alligator/chart/grid';
import { METRES_PER_FOOT } from '../../src/game/alligator/chart/units';
import { distanceBetween } from '../../src/game/core/geometry';
import { clamp, lerp, smoothstep } from '../../src/game/core/maths';
import type { Coast } from './coast';
import type { Waters } from './design';
import { type Frame, pointOfSpot } from './frame';
import { noiseOver } from './noise';
import { blur, coarsen, gridOf } from './raster';
import { bell, BELL_REACH, type Brush, paint, warpOf } from './strokes';

/** The foreshore falls to the datum over about this distance. */
const BEACH_METRES = 22;

/** Even a channel that runs close in takes this far from the shore to reach its depth. */
const STEEPEST_BANK_METRES = 170;

/** A sounding's weight falls with this power of the distance, beyond its spread. */
const SOUNDING_POWER = 5;
const SHELF_CELLS = 4;

const FLATS = { seed: 10, metres: 1700, octaves: 3 };
const FLATS_VARIATION = 0.45;
const RELIEF = { seed: 11, metres: 2600, octaves: 3 };
const RELIEF_SHARE = 0.045;
const WANDER = { seed: 12, metres: 1900, octaves: 4 };
const WANDER_SHARE_OF_OFFING = 0.06;
const MOST_WANDER_METRES = 110;
const POOLS = { seed: 14, metres: 600, octaves: 2 };
const POOLS_VARIATION = 0.4;

/** The shape of a river bed: a higher power is flatter in midstream and steeper at the sides. */
const SECTION_POWER = 1.6;
const SECTION_REACH = 1.15;

function interpolateSoundings(frame: Frame, { soundings, soundingSpreadMetres }: Waters): Grid {
  const points = soundings.map((sounding) => pointOfSpot(frame, sounding));
  const shape = coarsen(
    gridOf(frame, () => 0),
    frame.cellMetres * SHELF_CELLS,
  );
  return gridOf(shape, (cell) => {
    const centre = centreOf(shape, cell);
    let sum = 0;
    let total = 0;
    soundings.forEach(([, , feet], index) => {
      const distance = Math.hypot(distanceBetween(centre, points[index]), soundingSpreadMetres);
      const weight = distance ** -SOUNDING_POWER;
      sum += weight * feet * METRES_PER_FOOT;
      total += weight;
    });
    return sum / total;
  });
}

/** Metres below high water. It means nothing on land. */
export function modelBed(frame: Frame, waters: Waters, coast: Coast, highWater: number): Grid {
  const offing = coast.offshore.values.map((metres) => Math.max(0, metres));
  const shelf = interpolateSoundings(frame, waters);
  // Blurred, the distance has no ridge midway between two shores.
  const softOffing = blur({ ...coast.offshore, values: offing }, 3 * frame.cellMetres).values;
  const flats = noiseOver(frame, FLATS).values;
  const relief = noiseOver(frame, RELIEF).values;
  const roughness = (cell: number): number => 1 + RELIEF_SHARE * relief[cell];
  const bed = gridOf(frame, (cell) => {
    const flatsMetres = waters.flatsMetres * Math.exp(FLATS_VARIATION * flats[cell]);
    const beach = 1 - Math.exp(-offing[cell] / BEACH_METRES);
    const share = 1 - Math.exp(-softOffing[cell] / flatsMetres);
    return beach * (highWater + sample(shelf, centreOf(frame, cell)) * share * roughness(cell));
  });
  const depths = bed.values;

  const wanderAt = (cell: number): number =>
    Math.min(MOST_WANDER_METRES, softOffing[cell] * WANDER_SHARE_OF_OFFING);
  const brush: Brush = {
    frame,
    warp: warpOf(frame, WANDER, wanderAt),
    reachOf: (halfWidth) => halfWidth * BELL_REACH,
  };
  paint(brush, waters.shoals, (cell, { offset, metres }) => {
    const crest = Math.min(depths[cell], highWater + metres * roughness(cell));
    depths[cell] = lerp(depths[cell], crest, bell(offset));
  });
  paint(brush, waters.channels, (cell, { offset, halfWidth, metres }) => {
    const bank = smoothstep(0, Math.min(STEEPEST_BANK_METRES, halfWidth), offing[cell]);
    depths[cell] += Math.max(0, highWater + metres - depths[cell]) * bell(offset) * bank;
  });

  const pools = noiseOver(frame, POOLS).values;
  paint(coast.riverBrush, waters.rivers, (cell, { offset, halfWidth, metres }) => {
    const fullness = SECTION_POWER * Math.exp(POOLS_VARIATION * pools[cell]);
    const section = smoothstep(SECTION_REACH, 0, offset ** fullness);
    const bank = Math.sqrt(clamp(offing[cell] / (halfWidth / 2), 0, 1));
    depths[cell] += Math.max(0, highWater + metres - depths[cell]) * section * bank;
  });
  return bed;
}
