// The pilot's own chart. It starts as the scan shows it, and loses each island that proves false.
import { type Point, pointAt } from '../../core/geometry';
import { placeVertices } from '../levels/vertices';
import { type Chart, createChart, isLand, TILE_METRES } from '../sim/chart';
import { surveyWaters, type Waters } from '../sim/lanes';
import type { Readings } from '../sim/readings';
import { vesselsIn } from './memory';

/** A hull may overhang a real shore, but not by this much. */
const INLAND_METRES = 3 * TILE_METRES;
const QUARTERS = [0, 90, 180, 270];
const UNSOUNDED_METRES = -28;

export class ChartRoom {
  waters: Waters;

  constructor(chart: Chart) {
    // The enemy's lanes are on no instrument, so it lays its own.
    this.waters = surveyWaters(chart, placeVertices(chart));
  }

  /** Where something floats, there is no land. */
  correct(readings: Readings): void {
    const { pose, sonar } = readings;
    const { chart, vertices } = this.waters;
    const seen = vesselsIn(readings)
      .filter(({ altitudeMetres }) => altitudeMetres === 0)
      .map(({ bearing, rangeMetres }) => pointAt(pose, bearing, rangeMetres));
    const heard = sonar.contacts.filter(({ kind }) => kind === 'ship');
    const proof = isLand(chart, pose)
      ? pose
      : [...seen, ...heard].find((point) => isWellInland(chart, point));
    if (proof) {
      this.waters = surveyWaters(withoutIsland(chart, proof), vertices);
    }
  }
}

function isWellInland(chart: Chart, point: Point): boolean {
  return (
    isLand(chart, point) &&
    QUARTERS.every((bearing) => isLand(chart, pointAt(point, bearing, INLAND_METRES)))
  );
}

function withoutIsland({ width, height, elevation }: Chart, { x, y }: Point): Chart {
  const corrected = elevation.slice();
  const open = [[Math.floor(x / TILE_METRES), Math.floor(y / TILE_METRES)]];
  for (const [column, row] of open) {
    const isOnChart = column >= 0 && column < width && row >= 0 && row < height;
    if (isOnChart && corrected[row * width + column] >= 0) {
      corrected[row * width + column] = UNSOUNDED_METRES;
      open.push([column - 1, row], [column + 1, row], [column, row - 1], [column, row + 1]);
    }
  }
  return createChart(width, height, corrected);
}
