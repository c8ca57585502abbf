// Decides what is land and what is water.
import type { Grid } from '../../src/game/alligator/chart/grid';
import { clamp, lerp, smoothstep } from '../../src/game/core/maths';
import type { Sheet, Spot } from './design';
import { fillAcross, fillRings } from './fill';
import { cellsOfOpening, type Frame, pointOfSpot } from './frame';
import { noiseOver } from './noise';
import { blur, coarsen, distanceTo, gridOf, reachable, signedDistance } from './raster';
import { readCoast } from './sources';
import { type Brush, paint, warpOf } from './strokes';

/** GSHHG is drawn in steps of about 90 m, which this much smoothing takes out. */
const STEP_SMOOTHING_METRES = 55;

/** Invented detail, kept well within the error of the extract. */
const DETAIL = { seed: 1, metres: 420, octaves: 3 };
const DETAIL_METRES = 11;
const MEANDER = { seed: 2, metres: 520, octaves: 2 };
const MEANDER_METRES = 22;
const BANK = { seed: 4, metres: 820, octaves: 4 };
const BANK_SHARE_OF_WIDTH = 0.11;
const MOST_BANK_METRES = 60;

/** The radius to which the corners are rounded where two waters meet. */
const FILLET_METRES = 45;

/** A shore this far from the extract's counts as reconstructed, and so does a margin round it. */
const SURVEY_TOLERANCE_METRES = 90;
const RECONSTRUCTION_MARGIN_METRES = 130;
const RECONSTRUCTION_CELLS = 4;

export interface Coast {
  /** Metres to the shoreline: positive on the water. */
  offshore: Grid;
  reconstruction: Grid;
  /** What the rivers were cut with, and their beds must be. */
  riverBrush: Brush;
}

function surveyedWater(frame: Frame, { waters, northWestCorner }: Sheet): Uint8Array {
  const lines = waters.coast ? readCoast(waters.coast) : [];
  const points = lines.map((line) => line.map((spot) => pointOfSpot(frame, spot)));
  return fillAcross(frame, points).map((across) => across ^ Number(northWestCorner === 'water'));
}

function openWaterOf1862(frame: Frame, { waters }: Sheet, surveyed: Uint8Array): Grid {
  const water = surveyed.slice();
  const redraw = (areas: Record<string, readonly Spot[]> | undefined, value: number): void => {
    for (const spots of Object.values(areas ?? {})) {
      const inside = fillRings(frame, [spots.map((spot) => pointOfSpot(frame, spot))]);
      water.set(water.map((before, cell) => (inside[cell] ? value : before)));
    }
  };
  redraw(waters.laterLand, 1);
  redraw(waters.lostLand, 0);
  const stepped = signedDistance(frame, (cell) => water[cell] === 1);
  const smooth = blur(stepped, STEP_SMOOTHING_METRES).values;
  const detail = noiseOver(frame, DETAIL).values;
  return gridOf(frame, (cell) => smooth[cell] + detail[cell] * DETAIL_METRES);
}

function roundedMaximum(one: number, other: number): number {
  const overlap = Math.max(0, 1 - Math.abs(one - other) / FILLET_METRES);
  return Math.max(one, other) + (overlap * overlap * FILLET_METRES) / 4;
}

function cutRivers({ waters }: Sheet, brush: Brush, { values }: Grid): void {
  const bank = noiseOver(brush.frame, BANK).values;
  const inside = (cell: number, offset: number, halfWidth: number): number =>
    (1 - offset) * halfWidth +
    bank[cell] * Math.min(MOST_BANK_METRES, 2 * halfWidth * BANK_SHARE_OF_WIDTH);
  paint(brush, waters.rivers, (cell, { offset, halfWidth }) => {
    values[cell] = roundedMaximum(values[cell], inside(cell, offset, halfWidth));
  });
  const still = new Float32Array(values.length);
  const exactBrush = { ...brush, warp: { east: still, south: still, mostMetres: 0 } };
  paint(exactBrush, waters.islands, (cell, { offset, halfWidth }) => {
    values[cell] = Math.min(values[cell], -inside(cell, offset, halfWidth));
  });
}

/** Fills ponds, and measures afresh: cutting leaves distances true only close to the shore. */
function remeasure(frame: Frame, rough: Grid): Grid {
  const edges = (['north', 'south', 'west', 'east'] as const).flatMap((edge) =>
    cellsOfOpening(frame, { edge }),
  );
  const tidal = reachable(frame, edges, (cell) => rough.values[cell] > 0);
  const stepped = signedDistance(frame, (cell) => tidal[cell] === 1);
  const measured = blur(stepped, frame.cellMetres).values;
  return gridOf(frame, (cell) => {
    const cells = Math.abs(stepped.values[cell]) / frame.cellMetres;
    const near = tidal[cell] ? rough.values[cell] : -Math.abs(rough.values[cell]);
    return lerp(near, measured[cell], smoothstep(1, 4, cells));
  });
}

function findReconstruction(frame: Frame, surveyed: Uint8Array, { values }: Grid): Grid {
  const survey = signedDistance(frame, (cell) => surveyed[cell] === 1).values;
  const isChanged = (cell: number): boolean =>
    Math.abs(survey[cell]) > SURVEY_TOLERANCE_METRES &&
    (survey[cell] * values[cell] < 0 || Math.abs(values[cell]) < frame.cellMetres);
  const distance = distanceTo(frame, isChanged).values;
  const hasSurvey = surveyed.includes(1);
  const field = gridOf(frame, (cell) =>
    hasSurvey ? clamp(1 - distance[cell] / RECONSTRUCTION_MARGIN_METRES, -1, 1) : 1,
  );
  return coarsen(field, frame.cellMetres * RECONSTRUCTION_CELLS);
}

export function drawCoast(frame: Frame, sheet: Sheet): Coast {
  const surveyed = surveyedWater(frame, sheet);
  const rough = openWaterOf1862(frame, sheet, surveyed);
  const riverBrush: Brush = {
    frame,
    warp: warpOf(frame, MEANDER, () => MEANDER_METRES),
    reachOf: (halfWidth) =>
      halfWidth + 2 * (FILLET_METRES + MOST_BANK_METRES) + 2 * frame.cellMetres,
  };
  cutRivers(sheet, riverBrush, rough);
  const offshore = remeasure(frame, rough);
  return { offshore, reconstruction: findReconstruction(frame, surveyed, offshore), riverBrush };
}
