import { centreOf } from '../../src/game/alligator/chart/grid';
import { type PlaceId, PLACES } from '../../src/game/alligator/chart/places';
import { toPoint } from '../../src/game/alligator/chart/projection';
import { drawCoast } from './coast';
import { crossValidate, type Miss } from './crossValidate';
import { modelElevation } from './elevation';
import { encodeChart } from './encodeChart';
import { fitMixture, lagAt, listPatterns, type Mixture } from './fit';
import { mixFlows, solvePatterns } from './flow';
import { frameOf } from './frame';
import { observationOf, observationsOn } from './observations';
import { coarsen, gridOf } from './raster';
import { SHEETS } from './sheets';
import { readStations } from './sources';

const LAG_CELLS = 16;

export function makeChart(place: PlaceId): { bytes: Uint8Array; mixture: Mixture; misses: Miss[] } {
  const sheet = SHEETS[place];
  const frame = frameOf(sheet);
  const coast = drawCoast(frame, sheet);
  const elevation = modelElevation(frame, sheet.waters, coast, PLACES[place].highWaterMetres);

  const patterns = solvePatterns(place, sheet, frame, elevation);
  const observations = observationsOn(place, frame, elevation);
  const mixture = fitMixture(place, sheet, patterns, observations);
  const flood = mixFlows(listPatterns(patterns), mixture.flood);
  const river = mixFlows(listPatterns(patterns), mixture.river);

  const borrowed = readStations()
    .filter(({ id }) => id === sheet.timedBy)
    .map((station) => observationOf(station, toPoint(frame, station)));
  const clocks = [...observations, ...borrowed];
  const lagShape = coarsen(elevation, frame.cellMetres * LAG_CELLS);

  const bytes = encodeChart(place, sheet.bounds, {
    elevation,
    reconstruction: coast.reconstruction,
    floodEast: flood.east,
    floodSouth: flood.south,
    riverEast: river.east,
    riverSouth: river.south,
    lag: gridOf(lagShape, (cell) => lagAt(clocks, centreOf(lagShape, cell))),
  });
  return { bytes, mixture, misses: crossValidate(place, sheet, patterns, observations) };
}
