// Measures the baked charts against modern surveys. Nothing is made from those, or fitted to them.
import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { type Chart, isOnChart } from '../../src/game/alligator/chart/chart';
import { decodeChart } from '../../src/game/alligator/chart/decodeChart';
import { depthAt, isLand } from '../../src/game/alligator/chart/depth';
import { chartPath } from '../../src/game/alligator/chart/format';
import { centreOf } from '../../src/game/alligator/chart/grid';
import { PLACE_IDS, type PlaceId } from '../../src/game/alligator/chart/places';
import { toPoint, toPosition } from '../../src/game/alligator/chart/projection';
import { shoreStandingAt } from '../../src/game/alligator/chart/traceShore';
import { METRES_PER_FOOT } from '../../src/game/alligator/chart/units';
import type { Point } from '../../src/game/core/geometry';
import { refuse } from '../refuse';
import { median } from './crossValidate';
import { fillRings } from './fill';

type Coordinates = [longitude: number, latitude: number, ...rest: number[]];

/** GeoJSON of the water. */
interface WaterSurvey {
  bbox: [west: number, south: number, east: number, north: number];
  features: { geometry: { coordinates: Coordinates[][][] } }[];
}

/** The third figure of a node is its depth in feet. */
interface DepthSurvey {
  nodes: Coordinates[];
}

const FILES: Record<PlaceId, { water: string; depths?: string }> = {
  'hampton-roads': { water: 'hampton_roads.geojson', depths: 'virginia_mesh.json' },
  'elizabeth-river': { water: 'elizabeth_river.geojson', depths: 'virginia_mesh.json' },
  capes: { water: 'chesapeake_capes.geojson', depths: 'virginia_mesh.json' },
  charleston: { water: 'charleston.geojson', depths: 'charleston_mesh.json' },
  'drewrys-bluff': { water: 'drewrys_bluff.geojson' },
  appomattox: { water: 'appomattox.geojson' },
};

function pointOn(chart: Chart, [longitude, latitude]: Coordinates): Point {
  return toPoint(chart, { latitude, longitude });
}

function compareWater(chart: Chart, { bbox, features }: WaterSurvey): string {
  const [west, south, east, north] = bbox;
  const shape = chart.elevation;
  const rings = features.flatMap(({ geometry }) => geometry.coordinates.flat());
  const surveyed = fillRings(
    shape,
    rings.map((ring) => ring.map((each) => pointOn(chart, each))),
  );
  const isCharted = (cell: number): boolean => !isLand(chart, centreOf(shape, cell));
  const shared = [...surveyed.keys()].filter((cell) => {
    const { latitude, longitude } = toPosition(chart, centreOf(shape, cell));
    return latitude > south && latitude < north && longitude > west && longitude < east;
  });
  const either = shared.filter((cell) => surveyed[cell] || isCharted(cell));
  const shareInBoth = (cells: number[]): string => {
    const both = cells.filter((cell) => surveyed[cell] && isCharted(cell));
    return cells.length > 0 ? (both.length / cells.length).toFixed(2) : 'none';
  };
  const unchanged = either.filter(
    (cell) => shoreStandingAt(chart, centreOf(shape, cell)) === 'surveyed',
  );
  return [
    `overlap ${shareInBoth(either)}`,
    `outside the reconstructed areas ${shareInBoth(unchanged)}`,
    `share of the survey's water on the chart ${shareInBoth(either.filter((cell) => surveyed[cell]))}`,
  ].join(', ');
}

function correlation(ones: number[], others: number[]): number {
  const [one, other] = [ones, others].map((values) => {
    const mean = values.reduce((sum, value) => sum + value) / values.length;
    return values.map((value) => value - mean);
  });
  const product = (left: number[], right: number[]): number =>
    left.reduce((sum, value, index) => sum + value * right[index], 0);
  return product(one, other) / Math.sqrt(product(one, one) * product(other, other));
}

function compareDepths(chart: Chart, { nodes }: DepthSurvey): string {
  const afloat = nodes
    .map((node) => ({ ...pointOn(chart, node), feet: node[2] }))
    .filter((node) => node.feet > 0 && isOnChart(chart, node) && !isLand(chart, node));
  const surveyed = afloat.map(({ feet }) => feet);
  const charted = afloat.map((node) => depthAt(chart, node) / METRES_PER_FOOT);
  const miss = median(charted.map((feet, index) => Math.abs(feet - surveyed[index]))).toFixed(1);
  const fit = correlation(surveyed, charted).toFixed(2);
  return `depth correlation ${fit} at ${afloat.length} soundings, median difference ${miss} ft`;
}

const [folder = ''] = process.argv.slice(2);
const missing = Object.values(FILES)
  .flatMap((files) => Object.values(files))
  .find((name) => !existsSync(join(folder, name)));
if (missing) {
  refuse(`Name the folder of surveys that holds ${missing}. See docs/charts.md.`);
}

for (const place of PLACE_IDS) {
  const chart = decodeChart(
    readFileSync(new URL(`../../public/${chartPath(place)}`, import.meta.url)),
  );
  const { water, depths } = FILES[place];
  const read = (name: string): string => readFileSync(join(folder, name), 'utf8');
  console.log(`${place}: ${compareWater(chart, JSON.parse(read(water)))}`);
  if (depths) {
    console.log(`  ${compareDepths(chart, JSON.parse(read(depths)))}`);
  }
}
