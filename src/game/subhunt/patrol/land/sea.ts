import { distanceBetween, type Point } from '../../../core/geometry';
import { between, type Random } from '../../../core/random';
import { MARKER_COLOURS } from '../../levels/palette';
import { placeVertices } from '../../levels/vertices';
import { tileCentre } from '../../sim/chart';
import { surveyWaters, type Waters } from '../../sim/lanes';
import { countWithin, times } from '../draw';
import type { Extent } from './design';
import { drawLandscape, type LandscapeId } from './landscapes';
import { paint, type Painting, tileOf } from './paint';
import { island, somewhere } from './strokes';
import { survey } from './survey';

/** In tiles. A mirage leaves a way round it, as ships and the autopilot believe the chart. */
const MIRAGE = { tries: 60, room: 19, apart: 60, radius: 7, steepness: 9, fromEdge: 30 };

export interface Sea extends Painting {
  /** Only the lanes that are joined to one another. */
  lanes: Waters;
  /** The middle of each, in metres. */
  mirages: Point[];
}

function findMirageTiles(random: Random, { chart }: Painting, most: number): Point[] {
  const { width, height, clearance } = chart;
  const { fromEdge } = MIRAGE;
  const found: Point[] = [];
  const tried = times(MIRAGE.tries, () =>
    somewhere(random, [fromEdge, width - fromEdge], [fromEdge, height - fromEdge]),
  );
  for (const { x, y } of tried) {
    const tile = { x: Math.floor(x), y: Math.floor(y) };
    const isApart = found.every((other) => distanceBetween(tile, other) > MIRAGE.apart);
    if (isApart && clearance[tile.y * width + tile.x] >= MIRAGE.room) {
      found.push(tile);
    }
  }
  return found.slice(0, most);
}

function largestNetwork({ scanChart }: Painting): Waters {
  const { vertices, metres } = surveyWaters(scanChart, placeVertices(scanChart));
  const largest = metres
    .map((row) => vertices.filter((_, other) => row[other] < Infinity))
    .reduce((best, each) => (each.length > best.length ? each : best), []);
  return surveyWaters(scanChart, largest);
}

/** The map of a patrol, with its vertices painted in. */
export function makeSea(random: Random, id: LandscapeId, extent: Extent, mostMirages: number): Sea {
  const landscape = drawLandscape(random, id, extent);
  const roughness = countWithin(random, [0, 1_000_000]);
  const real = survey(landscape, roughness, extent);
  let painting = paint(extent, real);

  const mirageTiles = findMirageTiles(random, painting, mostMirages);
  if (mirageTiles.length > 0) {
    const ridges = mirageTiles.map((tile) =>
      island(random, tile, MIRAGE.radius * between(random, 0.9, 1.1), MIRAGE.steepness),
    );
    painting = paint(extent, real, survey({ ridges, shelf: landscape.shelf }, roughness, extent));
  }

  const lanes = largestNetwork(painting);
  for (const { x, y } of lanes.vertices.map(tileOf)) {
    painting.colours[y * extent.width + x] = MARKER_COLOURS.vertex;
  }
  return { ...painting, lanes, mirages: mirageTiles.map(({ x, y }) => tileCentre(x, y)) };
}
