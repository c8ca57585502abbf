import { DIFFICULTY_IDS } from '../../core/difficulty';
import type { Point } from '../../core/geometry';
import { InputError } from '../../core/inputError';
import { type Chart, createChart, tileCentre } from '../sim/chart';
import type { Level } from '../sim/level';
import { checkObjectCounts } from './limits';
import { nearestColour, spellColour } from './nearestColour';
import {
  BUILDING_ELEVATION,
  FALSE_LAND,
  type Marker,
  MARKER_COLOURS,
  MARKER_ELEVATION,
  TERRAIN,
} from './palette';
import { endOfRun, ERASED, type Picture } from './pictures/picture';
import { placeVertices } from './vertices';

export type MapContent = Pick<
  Level,
  'chart' | 'scanChart' | 'vertices' | 'powerups' | 'mines' | 'buildings'
>;

type Markers = Omit<MapContent, 'chart' | 'scanChart'>;

export const ELEVATIONS = new Map<number, number>(
  TERRAIN.map(({ colour, elevation }) => [colour, elevation]),
);
export const FALSE_ELEVATIONS = new Map<number, number>(
  FALSE_LAND.map(({ colour, elevation }) => [colour, elevation]),
);
export const MARKERS = new Map(
  Object.entries(MARKER_COLOURS).map(([marker, colour]) => [colour, marker as Marker]),
);

export function readMap(picture: Picture): MapContent {
  const { elevation, markers } = readTiles(picture);
  const chart = createChart(picture.width, picture.height, elevation);
  const vertices = markers.vertices.length > 0 ? markers.vertices : placeVertices(chart);
  return { ...markers, chart, scanChart: addFalseLand(chart, picture.colours), vertices };
}

/** The quick part of reading a map, which finds every fault that it can have. */
export function readTiles({ width, height, colours }: Picture): {
  elevation: Int16Array;
  markers: Markers;
} {
  const elevation = new Int16Array(width * height);
  const markers: Markers = { vertices: [], powerups: [], mines: [], buildings: [] };
  for (let tile = 0, next = 0; tile < colours.length; tile = next) {
    const colour = colours[tile];
    const terrain = ELEVATIONS.get(colour);
    if (terrain !== undefined) {
      next = endOfRun(colours, tile);
      elevation.fill(terrain, tile, next);
      continue;
    }
    next = tile + 1;
    const pixel = { x: tile % width, y: Math.floor(tile / width) };
    const water = pixel.x > 0 && elevation[tile - 1] < 0 ? elevation[tile - 1] : MARKER_ELEVATION;
    if (FALSE_ELEVATIONS.has(colour)) {
      elevation[tile] = water;
      continue;
    }
    if (colour === ERASED) {
      throw new InputError('erasedPixel', {}, pixel);
    }
    const marker = MARKERS.get(colour);
    if (!marker) {
      throw new InputError(
        'unknownColour',
        { colour: spellColour(colour) },
        pixel,
        nearestColour(colour),
      );
    }
    const isBuilding = marker === 'pillbox' || marker === 'lighthouse';
    elevation[tile] = isBuilding ? BUILDING_ELEVATION : water;
    addMarker(markers, marker, tileCentre(pixel.x, pixel.y));
    checkObjectCounts(markers, pixel);
  }
  return { elevation, markers };
}

function addFalseLand(chart: Chart, colours: Uint32Array): Chart {
  if (!FALSE_LAND.some(({ colour }) => colours.includes(colour))) {
    return chart;
  }
  const shown = chart.elevation.map(
    (metres, tile) => FALSE_ELEVATIONS.get(colours[tile]) ?? metres,
  );
  return createChart(chart.width, chart.height, shown);
}

function addMarker(markers: Markers, marker: Marker, point: Point): void {
  const placed = { ...point, difficulties: DIFFICULTY_IDS };
  switch (marker) {
    case 'vertex':
      markers.vertices.push(point);
      break;
    case 'mine':
      markers.mines.push({ ...placed, fuseSeconds: null });
      break;
    case 'pillbox':
    case 'lighthouse':
      markers.buildings.push({ ...placed, building: marker });
      break;
    default:
      markers.powerups.push({ ...placed, powerup: marker });
  }
}
