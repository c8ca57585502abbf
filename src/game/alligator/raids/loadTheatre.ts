import { fetchAsset } from '../../assets';
import { inFile } from '../../core/inputError';
import { LoadCache } from '../../core/loadCache';
import type { RaidId } from '../../missions';
import { tabulateSky } from '../chart/almanac/sky';
import { tabulateTides } from '../chart/almanac/tides';
import type { Chart } from '../chart/chart';
import { decodeChart } from '../chart/decodeChart';
import { chartPath } from '../chart/format';
import type { PlaceId } from '../chart/places';
import { RAIDS } from './raids';
import { createTheatre, type Theatre } from './theatre';

/** Reads a file of the site by its path there. */
export type ReadAsset = (path: string) => Promise<Uint8Array>;

const charts = new LoadCache<PlaceId, Chart>();
const theatres = new LoadCache<RaidId, Theatre>();

function loadChart(place: PlaceId, read: ReadAsset = fetchAsset): Promise<Chart> {
  const path = chartPath(place);
  return charts.get(place, () => inFile(path, async () => decodeChart(await read(path))));
}

export function loadTheatre(id: RaidId, read: ReadAsset = fetchAsset): Promise<Theatre> {
  const raid = RAIDS[id];
  return theatres.get(id, async () =>
    createTheatre(raid, await loadChart(raid.place, read), {
      tides: tabulateTides(raid.place, raid.date),
      sky: tabulateSky(raid.place, raid.date),
    }),
  );
}
