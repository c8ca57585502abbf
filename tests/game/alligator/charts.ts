import { readFileSync } from 'node:fs';
import type { Chart } from '../../../src/game/alligator/chart/chart';
import { decodeChart } from '../../../src/game/alligator/chart/decodeChart';
import { chartPath } from '../../../src/game/alligator/chart/format';
import type { PlaceId } from '../../../src/game/alligator/chart/places';
import { toPoint } from '../../../src/game/alligator/chart/projection';

const charts = new Map<PlaceId, Chart>();

export const bytesOf = (place: PlaceId) =>
  new Uint8Array(readFileSync(`public/${chartPath(place)}`));

export function chartOf(place: PlaceId): Chart {
  const chart = charts.get(place) ?? decodeChart(bytesOf(place));
  charts.set(place, chart);
  return chart;
}

export const spot = (chart: Chart, [latitude, longitude]: readonly number[]) =>
  toPoint(chart, { latitude, longitude });
