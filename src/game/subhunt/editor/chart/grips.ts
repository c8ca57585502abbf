// What the pointer can take hold of, and what dragging it does.
import {
  bearingTo,
  distanceBetween,
  nearestOnLine,
  nearestTo,
  type Point,
  pointAt,
} from '../../../core/geometry';
import type { Picture } from '../../levels/pictures/picture';
import { type End, movedBy, placedAt, turnedTo } from '../posing';
import type { Thing } from '../things';
import { screenOf, tileUnder, type Viewport } from './viewport';

export const TURN_RADIUS_PIXELS = 38;
const TURN_STEP_DEGREES = 5;

/** With its place on the screen. */
export interface Grip extends Point {
  thing: Thing;
  part: 'whole' | 'turn' | End;
}

/** The grips that only the selection has. */
export function handlesOf(view: Viewport, thing: Thing): Grip[] {
  const { tile, farTile, heading, figure } = thing;
  const handles: Grip[] = [];
  if (tile && heading !== null) {
    const knob = pointAt(screenOf(view, tile), heading, TURN_RADIUS_PIXELS);
    handles.push({ ...knob, thing, part: 'turn' });
  }
  if (tile && figure === 'minestring') {
    handles.push({ ...screenOf(view, tile), thing, part: 'tile' });
  }
  if (farTile) {
    handles.push({ ...screenOf(view, farTile), thing, part: 'farTile' });
  }
  return handles;
}

function bodyOf(view: Viewport, thing: Thing, near: Point): Grip[] {
  const { tile, farTile, figure } = thing;
  if (!tile) {
    return [];
  }
  const start = screenOf(view, tile);
  const isString = figure === 'minestring' && farTile !== null;
  const place = isString ? nearestOnLine(near, start, screenOf(view, farTile)) : start;
  return [{ ...place, thing, part: 'whole' }];
}

export function gripAt(
  view: Viewport,
  things: readonly Thing[],
  selection: Thing | null,
  point: Point,
  reachPixels: number,
): Grip | null {
  const inReach = (grip: Grip): boolean => distanceBetween(point, grip) <= reachPixels;
  const handles = selection ? handlesOf(view, selection).filter(inReach) : [];
  // A string's line is always nearer than the handle on its end.
  const rivals = things.filter((thing) => thing.figure !== 'minestring' || handles.length === 0);
  const bodies = rivals.flatMap((thing) => bodyOf(view, thing, point)).filter(inReach);
  return nearestTo(point, [...bodies, ...handles]);
}

export function dragged(
  view: Viewport,
  picture: Picture,
  { thing, part }: Grip,
  from: Point,
  to: Point,
): Thing {
  if (part === 'whole') {
    const tiles = (pixels: number): number => Math.round(pixels / view.pixelsPerTile);
    return movedBy(picture, thing, { x: tiles(to.x - from.x), y: tiles(to.y - from.y) });
  }
  if (part !== 'turn') {
    return placedAt(picture, thing, part, tileUnder(view, to));
  }
  const bearing = thing.tile ? bearingTo(screenOf(view, thing.tile), to) : 0;
  return turnedTo(thing, Math.round(bearing / TURN_STEP_DEGREES) * TURN_STEP_DEGREES);
}
