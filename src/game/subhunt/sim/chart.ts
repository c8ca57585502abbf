import type { Point } from '../../core/geometry';

export const TILE_METRES = 20;

/** The sea and the land of one mission. It never changes, so it is no part of the state. */
export interface Chart {
  /** In tiles. */
  width: number;
  height: number;
  /** Metres above the sea for each tile, row by row; water is negative. */
  elevation: Int16Array;
  /** Tiles from each tile to the nearest land, counted as a king moves; 0 on land. */
  clearance: Uint16Array;
}

export function createChart(width: number, height: number, elevation: Int16Array): Chart {
  const clearance = distanceField(width, height, (tile) => elevation[tile] >= 0);
  return { width, height, elevation, clearance };
}

/** Each tile becomes at most one more than the tile on its left and the three above it. */
function spreadDownAndRight(field: Uint16Array, width: number): void {
  for (let rowStart = 0; rowStart < field.length; rowStart += width) {
    for (let column = 0; column < width; column++) {
      const tile = rowStart + column;
      const left = column > 0 ? 1 : 0;
      const right = column < width - 1 ? 1 : 0;
      const above = rowStart > 0 ? tile - width : tile - left;
      const nearest = Math.min(field[tile - left], field[above]);
      const diagonal = rowStart > 0 ? Math.min(field[above - left], field[above + right]) : nearest;
      field[tile] = Math.min(field[tile], Math.min(nearest, diagonal) + 1);
    }
  }
}

/** Each tile's distance to the nearest source tile, counted as a king moves. */
export function distanceField(
  width: number,
  height: number,
  isSource: (tile: number) => boolean,
): Uint16Array {
  const far = Math.max(width, height);
  const field = new Uint16Array(width * height);
  for (let tile = 0; tile < field.length; tile++) {
    field[tile] = isSource(tile) ? 0 : far;
  }
  spreadDownAndRight(field, width);
  spreadDownAndRight(field.reverse(), width);
  return field.reverse();
}

export function tileCentre(column: number, row: number): Point {
  return { x: (column + 0.5) * TILE_METRES, y: (row + 0.5) * TILE_METRES };
}

export function isOnChart(chart: Chart, { x, y }: Point): boolean {
  return x >= 0 && y >= 0 && x < chart.width * TILE_METRES && y < chart.height * TILE_METRES;
}

/** Beyond its edge, the chart carries on as it ends. */
function tileAt(chart: Chart, x: number, y: number): number {
  const column = Math.min(chart.width - 1, Math.max(0, Math.floor(x / TILE_METRES)));
  const row = Math.min(chart.height - 1, Math.max(0, Math.floor(y / TILE_METRES)));
  return row * chart.width + column;
}

export function elevationAt(chart: Chart, { x, y }: Point): number {
  return chart.elevation[tileAt(chart, x, y)];
}

export function isLand(chart: Chart, point: Point): boolean {
  return elevationAt(chart, point) >= 0;
}

export function isNavigable(chart: Chart, point: Point): boolean {
  return isOnChart(chart, point) && !isLand(chart, point);
}

export function clearanceAt(chart: Chart, { x, y }: Point): number {
  return chart.clearance[tileAt(chart, x, y)];
}

/** Whether a straight line keeps `marginTiles` of water between itself and any land. */
export function isLineClear(chart: Chart, from: Point, to: Point, marginTiles = 0): boolean {
  const east = to.x - from.x;
  const south = to.y - from.y;
  const length = Math.sqrt(east * east + south * south);
  for (let travelled = 0; travelled < length;) {
    const share = travelled / length;
    const tile = tileAt(chart, from.x + east * share, from.y + south * share);
    const spareTiles = chart.clearance[tile] - marginTiles;
    if (spareTiles <= 0) {
      return false;
    }
    travelled += Math.max(0.5, spareTiles - 1) * TILE_METRES;
  }
  return clearanceAt(chart, to) > marginTiles;
}
