import { centreOf, type GridShape } from '../../src/game/alligator/chart/grid';
import {
  type Projection,
  projectionOf,
  toPoint,
  toPosition,
} from '../../src/game/alligator/chart/projection';
import type { Point } from '../../src/game/core/geometry';
import type { Opening, Sheet, Spot } from './design';

/** A grid's place on the earth. */
export type Frame = Projection & GridShape;

export function frameOf({ bounds, cellMetres }: Sheet): Frame {
  const projection = projectionOf(bounds);
  const corner = toPoint(projection, { latitude: bounds.south, longitude: bounds.east });
  return {
    ...projection,
    columns: Math.round(corner.x / cellMetres),
    rows: Math.round(corner.y / cellMetres),
    cellMetres,
  };
}

export function pointOfSpot(
  projection: Projection,
  [latitude, longitude]: readonly [...Spot, ...number[]],
): Point {
  return toPoint(projection, { latitude, longitude });
}

export function cellsOfOpening(frame: Frame, { edge, between }: Opening): number[] {
  const { columns, rows } = frame;
  const isParallel = edge === 'north' || edge === 'south';
  const first = { north: 0, west: 0, south: columns * (rows - 1), east: columns - 1 }[edge];
  const cells = Array.from(
    { length: isParallel ? columns : rows },
    (_, index) => first + index * (isParallel ? 1 : columns),
  );
  return cells.filter((cell) => {
    const { latitude, longitude } = toPosition(frame, centreOf(frame, cell));
    const degrees = isParallel ? longitude : latitude;
    return !between || (degrees >= between[0] && degrees <= between[1]);
  });
}
