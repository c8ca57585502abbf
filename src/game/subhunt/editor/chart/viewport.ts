import type { Point } from '../../../core/geometry';
import { clamp } from '../../../core/maths';
import type { Size } from '../../../core/viewport';
import type { Tile } from '../../levels/syntax';

const MOST_PIXELS_PER_TILE = 32;
/** How much of the frame the whole map takes at first, and when zoomed out all the way. */
const FRAMED_SHARE = 0.95;
const LEAST_SHARE = 0.6;
/** What is brought into view keeps this far from the edge. */
const MARGIN_PIXELS = 60;

/** The part of a map that a frame of this size shows. A place on the map is in tiles. */
export interface Viewport extends Size {
  centre: Point;
  pixelsPerTile: number;
}

export function middleOf({ column, row }: Tile): Point {
  return { x: column + 0.5, y: row + 0.5 };
}

export function toScreen(view: Viewport, { x, y }: Point): Point {
  return {
    x: (x - view.centre.x) * view.pixelsPerTile + view.width / 2,
    y: (y - view.centre.y) * view.pixelsPerTile + view.height / 2,
  };
}

export function toMap(view: Viewport, { x, y }: Point): Point {
  return {
    x: (x - view.width / 2) / view.pixelsPerTile + view.centre.x,
    y: (y - view.height / 2) / view.pixelsPerTile + view.centre.y,
  };
}

export function screenOf(view: Viewport, tile: Tile): Point {
  return toScreen(view, middleOf(tile));
}

export function tileUnder(view: Viewport, point: Point): Tile {
  const { x, y } = toMap(view, point);
  return { column: Math.floor(x), row: Math.floor(y) };
}

function fittingScale(frame: Size, map: Size): number {
  return Math.min(frame.width / map.width, frame.height / map.height, MOST_PIXELS_PER_TILE);
}

export function framing({ width, height }: Size, map: Size): Viewport {
  const pixelsPerTile = FRAMED_SHARE * fittingScale({ width, height }, map);
  return { width, height, centre: { x: map.width / 2, y: map.height / 2 }, pixelsPerTile };
}

/** The middle of the frame stays on the map. */
export function panned(view: Viewport, map: Size, pixels: Point): Viewport {
  const x = clamp(view.centre.x - pixels.x / view.pixelsPerTile, 0, map.width);
  const y = clamp(view.centre.y - pixels.y / view.pixelsPerTile, 0, map.height);
  return { ...view, centre: { x, y } };
}

export function zoomed(view: Viewport, map: Size, factor: number, anchor: Point): Viewport {
  const least = LEAST_SHARE * fittingScale(view, map);
  const pixelsPerTile = clamp(view.pixelsPerTile * factor, least, MOST_PIXELS_PER_TILE);
  const scaled = { ...view, pixelsPerTile };
  const drifted = toScreen(scaled, toMap(view, anchor));
  return panned(scaled, map, { x: anchor.x - drifted.x, y: anchor.y - drifted.y });
}

/** Moves only for a tile that is out of sight. */
export function revealing(view: Viewport, map: Size, tile: Tile): Viewport {
  const { x, y } = screenOf(view, tile);
  const shift = (place: number, length: number): number =>
    place >= 0 && place <= length ? 0 : clamp(place, MARGIN_PIXELS, length - MARGIN_PIXELS) - place;
  return panned(view, map, { x: shift(x, view.width), y: shift(y, view.height) });
}
