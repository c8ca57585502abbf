import { SECONDS_PER_MINUTE } from '../../src/game/alligator/chart/clock';
import { setAndDrift } from '../../src/game/alligator/chart/current';
import type { PlaceId } from '../../src/game/alligator/chart/places';
import type { Point } from '../../src/game/core/geometry';
import { turnBetween } from '../../src/game/core/maths';
import type { Sheet } from './design';
import { fitMixture, lagAt, listPatterns, peaksOf, velocityOf } from './fit';
import type { Patterns } from './flow';
import type { Observation } from './observations';

/** How far off one station's flood or ebb is, when that station is left out of the fit. */
export interface Miss {
  station: string;
  degrees: number;
  /** A share of NOAA's speed. */
  speed: number;
  minutes: number;
}

export function crossValidate(
  place: PlaceId,
  sheet: Sheet,
  patterns: Patterns,
  observations: readonly Observation[],
): Miss[] {
  const peaks = peaksOf(place);
  return observations.flatMap((left) => {
    const others = observations.filter((observation) => observation !== left);
    const { flood, river } = fitMixture(place, sheet, patterns, others);
    const velocities = listPatterns(patterns).map((flow) => velocityOf(flow, left));
    const missAt = (stream: number, velocity: Point): Miss => {
      const along = (axis: 'x' | 'y'): number =>
        velocities.reduce(
          (sum, each, index) => sum + each[axis] * (flood[index] * stream + river[index]),
          0,
        );
      const modelled = setAndDrift({ x: along('x'), y: along('y') });
      const observed = setAndDrift(velocity);
      return {
        station: left.id,
        degrees: Math.abs(turnBetween(observed.set, modelled.set)),
        speed: Math.abs(modelled.knots / observed.knots - 1),
        minutes: Math.abs(lagAt(others, left) - left.lagSeconds) / SECONDS_PER_MINUTE,
      };
    };
    return [missAt(peaks.flood, left.flood), missAt(-peaks.ebb, left.ebb)];
  });
}

export function median(values: readonly number[]): number {
  const sorted = values.toSorted((one, other) => one - other);
  const middle = (sorted.length - 1) / 2;
  return (sorted[Math.floor(middle)] + sorted[Math.ceil(middle)]) / 2;
}
