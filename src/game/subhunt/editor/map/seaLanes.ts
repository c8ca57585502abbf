import type { Point } from '../../../core/geometry';
import { InputError } from '../../../core/inputError';
import { tileOf } from '../../levels/places';
import type { Tile } from '../../levels/syntax';
import { placeVertices } from '../../levels/vertices';
import { createChart, isLineClear } from '../../sim/chart';
import { LANE_MARGIN_TILES } from '../../sim/lanes';
import type { MapReading } from './mapReading';

export interface SeaLanes {
  /** Where the game puts vertices, if the map has none. */
  automatic: Tile[];
  lanes: [Tile, Tile][];
}

const surveyed = new WeakMap<MapReading, SeaLanes>();

/** Slow on a large map, so it is asked for only while the author is busy with vertices. */
export function seaLanesOf(map: MapReading): SeaLanes {
  const seaLanes = surveyed.get(map) ?? survey(map);
  surveyed.set(map, seaLanes);
  return seaLanes;
}

function survey({ content }: MapReading): SeaLanes {
  if (content instanceof InputError) {
    return { automatic: [], lanes: [] };
  }
  const { width, height, elevation } = content.chart;
  const chart = createChart(width, height, elevation);
  const automatic = content.vertices.length > 0 ? [] : placeVertices(chart);
  const vertices = [...content.vertices, ...automatic];
  const lanesFrom = (from: Point, index: number): [Tile, Tile][] =>
    vertices
      .slice(0, index)
      .filter((to) => isLineClear(chart, from, to, LANE_MARGIN_TILES))
      .map((to) => [tileOf(from), tileOf(to)]);
  return { automatic: automatic.map(tileOf), lanes: vertices.flatMap(lanesFrom) };
}
