import type { Point } from '../../core/geometry';
import { type Chart, isOnChart } from './chart';
import { type LandmarkFacts, type LandmarkId, LANDMARKS } from './landmarkTable';
import { toPoint } from './projection';

export interface Landmark extends LandmarkFacts, Point {
  id: LandmarkId;
}

const LANDMARK_IDS = Object.keys(LANDMARKS) as LandmarkId[];

export function landmarkOf(chart: Chart, id: LandmarkId): Landmark {
  return { id, ...LANDMARKS[id], ...toPoint(chart, LANDMARKS[id]) };
}

function stoodOn({ stood }: LandmarkFacts, date: string): boolean {
  const { from = date, until = date } = stood ?? {};
  return date >= from && date.slice(0, until.length) <= until;
}

/** What stood on a chart on a date written YYYY-MM-DD. */
export function landmarksOn(chart: Chart, date: string): Landmark[] {
  return LANDMARK_IDS.map((id) => landmarkOf(chart, id)).filter(
    (landmark) => isOnChart(chart, landmark) && stoodOn(landmark, date),
  );
}
