import type { Point } from '../../../core/geometry';
import { FALSE_LAND, TERRAIN } from '../../levels/palette';
import { type Chart, createChart, TILE_METRES } from '../../sim/chart';
import type { Extent } from './design';

/** A mirage has shoals round it too, or the soundings would give it away. */
const MIRAGE_FLOOR_METRES = -28;

interface Paint {
  colour: number;
  elevation: number;
}

export interface Painting {
  colours: Uint32Array;
  chart: Chart;
  /** With the mirages as land. */
  scanChart: Chart;
}

const WATER = TERRAIN.filter(({ elevation }) => elevation < 0);
const LAND = TERRAIN.filter(({ elevation }) => elevation >= 0);

function nearestPaint(paints: readonly Paint[], metres: number): Paint {
  return paints.reduce((best, each) =>
    Math.abs(each.elevation - metres) < Math.abs(best.elevation - metres) ? each : best,
  );
}

/** Turns the surveys of the real land and of the mirages into the colours of the map palette. */
export function paint(
  { width, height }: Extent,
  real: Float64Array,
  mirage?: Float64Array,
): Painting {
  const colours = new Uint32Array(real.length);
  const elevation = new Int16Array(real.length);
  const shown = new Int16Array(real.length);
  real.forEach((metres, tile) => {
    const seeming = mirage?.[tile] ?? -Infinity;
    const floor = Math.max(metres, Math.min(MIRAGE_FLOOR_METRES, seeming));
    const ground = nearestPaint(metres >= 0 ? LAND : WATER, floor);
    const face = metres < 0 && seeming >= 0 ? nearestPaint(FALSE_LAND, seeming) : ground;
    colours[tile] = face.colour;
    elevation[tile] = ground.elevation;
    shown[tile] = face.elevation;
  });
  const chart = createChart(width, height, elevation);
  return { colours, chart, scanChart: mirage ? createChart(width, height, shown) : chart };
}

/** The tiles of land that have water beside them. */
export function shoreOf({ width, clearance }: Chart): Point[] {
  const sides = [-1, 1, -width, width];
  const shore: Point[] = [];
  clearance.forEach((room, tile) => {
    if (room === 0 && sides.some((offset) => clearance[tile + offset] > 0)) {
      shore.push({ x: tile % width, y: Math.floor(tile / width) });
    }
  });
  return shore;
}

/** The tile that a point in metres lies on. */
export function tileOf({ x, y }: Point): Point {
  return { x: Math.floor(x / TILE_METRES), y: Math.floor(y / TILE_METRES) };
}
