import { distanceBetween, type Point, pointAt } from '../../../core/geometry';
import { type Chart, clearanceAt, isLineClear, TILE_METRES, tileCentre } from '../../sim/chart';
import { times } from '../draw';
import { tileOf } from '../land/paint';
import { metresToEdge } from './sites';

const SEARCH = { rings: 14, ringMetres: 40, bearings: 12 };
const SHORE_TILES = 3;
const EDGE_METRES = 120;
const GAP_METRES = 50;

/** Hands out places on the water, so that nothing starts ashore or on top of something else. */
export class Moorings {
  readonly #chart: Chart;
  readonly #taken: (Point & { radiusMetres: number })[] = [];

  constructor(chart: Chart) {
    this.#chart = chart;
  }

  /** Whether something of this radius would be well clear of the shore and the map's edge. */
  hasRoom(point: Point, radiusMetres: number): boolean {
    return (
      metresToEdge(this.#chart, point) >= EDGE_METRES &&
      clearanceAt(this.#chart, point) > SHORE_TILES + radiusMetres / TILE_METRES
    );
  }

  /** The free tile nearest to `wish` that has open water between it and `anchor`. */
  take(anchor: Point, wish: Point, radiusMetres: number): Point | null {
    for (let ring = 0; ring < SEARCH.rings; ring++) {
      const found = times(SEARCH.bearings, (step) =>
        tileOf(pointAt(wish, (step * 360) / SEARCH.bearings, ring * SEARCH.ringMetres)),
      )
        .map(({ x, y }) => tileCentre(x, y))
        .find(
          (point) =>
            this.#isFree(point, radiusMetres) && isLineClear(this.#chart, anchor, point, 1),
        );
      if (found) {
        this.#taken.push({ ...found, radiusMetres });
        return found;
      }
    }
    return null;
  }

  #isFree(point: Point, radiusMetres: number): boolean {
    return (
      this.hasRoom(point, radiusMetres) &&
      this.#taken.every(
        (other) => distanceBetween(point, other) >= radiusMetres + other.radiusMetres + GAP_METRES,
      )
    );
  }
}
