import { createTidePredictor, type TidePrediction } from '@neaps/tide-predictor';
import { SECONDS_PER_HOUR, TABLE_SECONDS } from '../clock';
import { type PlaceId, PLACES } from '../places';
import type { TideEvent, TideTable } from '../tide';
import { localMidnight, secondsAfter, secondsBetween } from './calendar';
import harmonics from './harmonics.json';
import { rounded, tabulate } from './tabulate';

const LAYOUT = { stepSeconds: 600, decimals: 3 };

/** More than the stream anywhere on a chart runs ahead of its reference station, or behind it. */
const LONGEST_LAG_SECONDS = 6 * SECONDS_PER_HOUR;

/** The library judges a turn by its neighbours, so it is shown more than is wanted. */
const EVENT_MARGIN_SECONDS = 12 * SECONDS_PER_HOUR;

function predictorOf(constituents: Record<string, number[]>): TidePrediction {
  return createTidePredictor(
    Object.entries(constituents).map(([name, [amplitude, phase]]) => ({ name, amplitude, phase })),
    // NOAA derives its constants with Schureman's corrections.
    { nodeCorrections: 'schureman' },
  );
}

function tidePredictor(place: PlaceId): TidePrediction {
  return predictorOf(harmonics.tides[PLACES[place].tideStation].constituents);
}

/** The high and low waters of a span of time, with their seconds counted from its start. */
export function predictTideEvents(place: PlaceId, start: Date, spanSeconds: number): TideEvent[] {
  return tidePredictor(place)
    .getExtremesPrediction({
      start: secondsAfter(start, -EVENT_MARGIN_SECONDS),
      end: secondsAfter(start, spanSeconds + EVENT_MARGIN_SECONDS),
    })
    .map(({ time, high, level }): TideEvent => ({
      seconds: secondsBetween(start, time),
      kind: high ? 'high' : 'low',
      metres: rounded(level + PLACES[place].meanLevelMetres, LAYOUT.decimals),
    }))
    .filter(({ seconds }) => seconds >= 0 && seconds < spanSeconds);
}

function curveOf(predictor: TidePrediction): (time: Date) => number {
  // `getWaterLevelAtTime` would round the time down to ten minutes.
  return (time) =>
    predictor.getTimelinePrediction({ start: time, end: secondsAfter(time, 1), timeFidelity: 1 })[0]
      .level;
}

export function tabulateTides(place: PlaceId, date: string): TideTable {
  const { currentStation, meanLevelMetres } = PLACES[place];
  const { constituents, meanStrengthKnots } = harmonics.currents[currentStation];
  const midnight = localMidnight(place, date);
  const metresAt = curveOf(tidePredictor(place));
  const knotsAt = curveOf(predictorOf(constituents));
  return {
    level: tabulate(midnight, LAYOUT, (time) => metresAt(time) + meanLevelMetres),
    stream: tabulate(
      midnight,
      { ...LAYOUT, marginSeconds: LONGEST_LAG_SECONDS },
      (time) => knotsAt(time) / meanStrengthKnots,
    ),
    events: predictTideEvents(place, midnight, TABLE_SECONDS),
  };
}
