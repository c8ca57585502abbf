// Finds how much water passes each gate, and when the stream turns, from NOAA's stations.
import harmonics from '../../src/game/alligator/chart/almanac/harmonics.json';
import { sample } from '../../src/game/alligator/chart/grid';
import { type PlaceId, PLACES } from '../../src/game/alligator/chart/places';
import { distanceBetween, type Point } from '../../src/game/core/geometry';
import type { Sheet } from './design';
import type { Flow, Patterns } from './flow';
import type { Observation } from './observations';

/** The angular speed of the main lunar tide, M2. */
const TIDE_RADIANS_PER_SECOND = 1.405189e-4;
const SQUARE_METRES_PER_SQUARE_KILOMETRE = 1e6;

/** Standard deviations: of a station, as a share of its speed, and of each estimate in a sheet. */
const STATION_DOUBT = 0.3;
const PRISM_DOUBT = 0.5;
const RIVER_DOUBT = 1;

/** A station's weight in the timing falls with this power of the distance, beyond a level core. */
const LAG_POWER = 4;
const LAG_CORE_METRES = 1500;

const SWEEPS = 500;

/** How much of each pattern, the filling first and then the gates, makes each of the two flows. */
export interface Mixture {
  flood: number[];
  river: number[];
}

interface Equation {
  factors: number[];
  value: number;
  doubt: number;
}

export function listPatterns({ filling, gates }: Patterns): Flow[] {
  return [filling, ...gates];
}

export function velocityOf(flow: Flow, point: Point): Point {
  return { x: sample(flow.east, point), y: sample(flow.south, point) };
}

/** The peaks of the reference station's stream, in mean strengths. Its floods and ebbs differ. */
export function peaksOf(place: PlaceId): { flood: number; ebb: number } {
  const flood = harmonics.currents[PLACES[place].currentStation].meanFloodShare;
  return { flood, ebb: 2 - flood };
}

/**
 * How much of the chart's own filling is in step with its stream. In a river nearly all is; at the
 * capes the flood runs hardest at high water, when the level stands still.
 */
function shareInStep(place: PlaceId, observations: readonly Observation[]): number {
  if (observations.length === 0) {
    return 1;
  }
  const { tideStation, currentStation } = PLACES[place];
  const [, tideDegrees] = harmonics.tides[tideStation].constituents.M2;
  const [, streamDegrees] = harmonics.currents[currentStation].constituents.M2;
  const lag = observations.reduce((sum, each) => sum + each.lagSeconds, 0) / observations.length;
  const lead = ((tideDegrees - streamDegrees) * Math.PI) / 180 - lag * TIDE_RADIANS_PER_SECOND;
  return Math.max(0, Math.sin(lead));
}

/** Least squares by coordinate descent, drawn towards the estimates. No amount changes its sign. */
function bestAmounts(equations: Equation[], estimates: number[], doubts: number[]): number[] {
  const amounts = [...estimates];
  for (let sweep = 0; sweep < SWEEPS; sweep++) {
    for (const [index, estimate] of estimates.entries()) {
      if (doubts[index] === 0) {
        continue;
      }
      let weight = 1 / doubts[index] ** 2;
      let pull = (estimate - amounts[index]) * weight;
      for (const { factors, value, doubt } of equations) {
        const miss = factors.reduce((rest, factor, each) => rest - factor * amounts[each], value);
        // Cauchy's weight: a station in an eddy that the model lacks must not set the whole flow.
        const trust = 1 / (doubt ** 2 + miss ** 2);
        pull += trust * factors[index] * miss;
        weight += trust * factors[index] ** 2;
      }
      const best = amounts[index] + pull / weight;
      amounts[index] = best * estimate > 0 ? best : 0;
    }
  }
  return amounts;
}

export function fitMixture(
  place: PlaceId,
  sheet: Sheet,
  patterns: Patterns,
  observations: readonly Observation[],
): Mixture {
  const equationsFor = (floodShare: number, ebbShare: number): Equation[] =>
    observations.flatMap((observation) => {
      const { flood, ebb } = observation;
      const velocities = listPatterns(patterns).map((flow) => velocityOf(flow, observation));
      return (['x', 'y'] as const).map((axis) => ({
        factors: velocities.map((velocity) => velocity[axis]),
        value: flood[axis] * floodShare + ebb[axis] * ebbShare,
        doubt: (STATION_DOUBT * distanceBetween(flood, ebb)) / 2,
      }));
    });
  const [amplitudeMetres] = harmonics.tides[PLACES[place].tideStation].constituents.M2;
  const fastestRise = amplitudeMetres * TIDE_RADIANS_PER_SECOND;
  const gates = Object.values(sheet.gates);
  const prisms = gates.map(
    ({ squareKilometres }) => squareKilometres * SQUARE_METRES_PER_SQUARE_KILOMETRE * fastestRise,
  );
  const rivers = gates.map(({ riverFlow }) => riverFlow);
  const peaks = peaksOf(place);
  return {
    flood: bestAmounts(
      equationsFor(1 / 2, -1 / 2),
      [fastestRise * shareInStep(place, observations), ...prisms],
      [0, ...prisms.map((prism) => prism * PRISM_DOUBT)],
    ),
    river: bestAmounts(
      equationsFor(peaks.ebb / 2, peaks.flood / 2),
      [0, ...rivers.map((flow) => -flow)],
      [0, ...rivers.map((flow) => flow * RIVER_DOUBT)],
    ),
  };
}

export function lagAt(observations: readonly Observation[], point: Point): number {
  let sum = 0;
  let total = 0;
  for (const observation of observations) {
    const weight = Math.hypot(distanceBetween(point, observation), LAG_CORE_METRES) ** -LAG_POWER;
    sum += weight * observation.lagSeconds;
    total += weight;
  }
  return sum / total;
}
