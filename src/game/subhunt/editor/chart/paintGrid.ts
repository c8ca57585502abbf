import type { Box } from '../../../core/geometry';
import { faded, shade } from '../../view/paint/palette';
import type { Context } from '../../view/paint/shapes';
import { VERTEX_COLOUR } from './marks';
import type { Viewport } from './viewport';

/** Tiles between numbered lines: the first of these that leaves room enough is taken. */
const STEPS_TILES = [5, 10, 25, 50, 100, 250, 500, 1000];
const LEAST_STEP_PIXELS = 90;
/** From this size on, every tile is outlined. */
const OUTLINED_TILE_PIXELS = 14;
const FIGURES = { font: '500 10px "IBM Plex Mono", monospace', colour: '#9db4bd', gap: 4 };

interface Line {
  tile: number;
  pixel: number;
}

/** Along one side, the lines that are both on the map and in the frame. */
function linesOf(view: Viewport, map: Box, axis: 'x' | 'y', step: number): Line[] {
  const side = axis === 'x' ? 'width' : 'height';
  const pitch = step * view.pixelsPerTile;
  const lines: Line[] = [];
  const first = Math.max(1, Math.ceil(-map[axis] / pitch));
  const visiblePixels = Math.min(map[side] - 1, view[side] - map[axis]);
  for (let count = first; count * pitch < visiblePixels; count++) {
    lines.push({ tile: count * step, pixel: Math.round(map[axis] + count * pitch) });
  }
  return lines;
}

function rule(context: Context, view: Viewport, map: Box, step: number): void {
  context.fillStyle = faded(VERTEX_COLOUR, 0.1);
  for (const { pixel } of linesOf(view, map, 'x', step)) {
    context.fillRect(pixel, map.y, 1, map.height);
  }
  for (const { pixel } of linesOf(view, map, 'y', step)) {
    context.fillRect(map.x, pixel, map.width, 1);
  }
}

/** Its lines are numbered in tiles, as the text counts. `map` is where the map lies in the frame. */
export function paintGrid(context: Context, view: Viewport, map: Box): void {
  const step = STEPS_TILES.find((tiles) => tiles * view.pixelsPerTile >= LEAST_STEP_PIXELS);
  if (!step) {
    return;
  }
  rule(context, view, map, step);
  if (view.pixelsPerTile >= OUTLINED_TILE_PIXELS) {
    rule(context, view, map, 1);
  }
  context.font = FIGURES.font;
  context.textBaseline = 'top';
  context.fillStyle = FIGURES.colour;
  context.strokeStyle = shade(0.6);
  context.lineWidth = 2.5;
  const write = (tile: number, x: number, y: number): void => {
    context.strokeText(String(tile), x, y);
    context.fillText(String(tile), x, y);
  };
  const top = Math.max(0, map.y) + FIGURES.gap;
  const left = Math.max(0, map.x) + FIGURES.gap;
  for (const { tile, pixel } of linesOf(view, map, 'x', step)) {
    write(tile, pixel + FIGURES.gap, top);
  }
  for (const { tile, pixel } of linesOf(view, map, 'y', step)) {
    write(tile, left, pixel + FIGURES.gap);
  }
}
