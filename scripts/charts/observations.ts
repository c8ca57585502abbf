import { type Grid, sample } from '../../src/game/alligator/chart/grid';
import { type PlaceId, PLACES } from '../../src/game/alligator/chart/places';
import { toPoint } from '../../src/game/alligator/chart/projection';
import { SECONDS_PER_MINUTE } from '../../src/game/alligator/chart/clock';
import { METRES_PER_SECOND_PER_KNOT, type Point, pointAt } from '../../src/game/core/geometry';
import type { Frame } from './frame';
import { readStations, type Station } from './sources';

/** Many stations are placed only to a tenth of a minute, so the deepest water this near is used. */
const POSITION_DOUBT_METRES = 100;
const BEARINGS = [0, 45, 90, 135, 180, 225, 270, 315];

/** What NOAA gives for one station. Velocities are metres a second at mean strength. */
export interface Observation extends Point {
  id: string;
  flood: Point;
  ebb: Point;
  lagSeconds: number;
}

export function observationOf(station: Station, point: Point): Observation {
  const velocity = (set: number, knots: number): Point =>
    pointAt({ x: 0, y: 0 }, set, knots * METRES_PER_SECOND_PER_KNOT);
  return {
    id: station.id,
    ...point,
    flood: velocity(station.floodSet, station.floodKnots),
    ebb: velocity(station.ebbSet, station.ebbKnots),
    lagSeconds: station.lagMinutes * SECONDS_PER_MINUTE,
  };
}

/** Every station on the chart that has water below the datum. */
export function observationsOn(place: PlaceId, frame: Frame, elevation: Grid): Observation[] {
  const { north, south, west, east } = frame;
  return readStations()
    .filter(({ reference }) => reference === PLACES[place].currentStation)
    .filter(({ latitude }) => latitude > south && latitude < north)
    .filter(({ longitude }) => longitude > west && longitude < east)
    .map((station) => {
      const given = toPoint(frame, station);
      const near = [given, ...BEARINGS.map((way) => pointAt(given, way, POSITION_DOUBT_METRES))];
      near.sort((one, other) => sample(elevation, one) - sample(elevation, other));
      return observationOf(station, near[0]);
    })
    .filter((observation) => sample(elevation, observation) < 0);
}
