import type { Point } from '../../core/geometry';
import type { Layers } from './layers';
import type { PlaceId } from './places';
import type { Projection } from './projection';
import type { Stretch } from './traceShore';

/** What never changes about a place. It stands beside a run's state and is not saved with it. */
export interface Chart extends Projection, Layers {
  place: PlaceId;
  /** Metres. */
  width: number;
  height: number;
  /** The level of the shoreline: mean high water, above the datum. */
  highWaterMetres: number;
  shore: Stretch[];
}

export function isOnChart(
  { width, height }: Pick<Chart, 'width' | 'height'>,
  { x, y }: Point,
): boolean {
  return x >= 0 && y >= 0 && x <= width && y <= height;
}
