// Where a thing comes to stand when it is dragged, nudged or turned. Nothing is written yet.
import type { Point } from '../../core/geometry';
import { wrapDegrees } from '../../core/maths';
import type { Picture } from '../levels/pictures/picture';
import type { Tile } from '../levels/syntax';
import { groundFor } from './figures';
import { isFree, isOnMap, isSameTile, keptOnMap, nearestFree } from './map/ground';
import type { Fault } from './reading';
import type { Thing } from './things';

export type End = 'tile' | 'farTile';

function shifted({ column, row }: Tile, { x, y }: Point): Tile {
  return { column: Math.round(column + x), row: Math.round(row + y) };
}

/** Puts one end on the nearest ground that suits it, or leaves it where there is none. */
export function placedAt(picture: Picture, thing: Thing, end: End, wanted: Tile): Thing {
  const isInPlace = !thing.written && isSameTile(thing[end], wanted);
  const tile = isInPlace ? wanted : nearestFree(picture, wanted, groundFor(thing.figure));
  return { ...thing, [end]: tile ?? thing[end] };
}

/** A string moves whole and stops at the map's edge. The far end of a patrol stays. */
export function movedBy(picture: Picture, thing: Thing, tiles: Point): Thing {
  const { tile, farTile, figure } = thing;
  if (!tile) {
    return thing;
  }
  if (figure !== 'minestring' || !farTile) {
    return placedAt(picture, thing, 'tile', shifted(tile, tiles));
  }
  const possible = [tile, farTile].reduce((by, end) => {
    const kept = keptOnMap(picture, shifted(end, by));
    return { x: kept.column - end.column, y: kept.row - end.row };
  }, tiles);
  return { ...thing, tile: shifted(tile, possible), farTile: shifted(farTile, possible) };
}

/** As an arrow key moves it: on past any ground that does not suit it. */
export function nudged(picture: Picture, thing: Thing, tiles: Point): Thing {
  if (!thing.tile || thing.figure === 'minestring') {
    return movedBy(picture, thing, tiles);
  }
  const onward = { x: Math.sign(tiles.x), y: Math.sign(tiles.y) };
  let tile = keptOnMap(picture, shifted(thing.tile, tiles));
  while (isOnMap(picture, tile) && !isFree(picture, tile, groundFor(thing.figure))) {
    tile = shifted(tile, onward);
  }
  return isOnMap(picture, tile) ? { ...thing, tile } : thing;
}

export function turnedTo(thing: Thing, degrees: number): Thing {
  return thing.heading === null ? thing : { ...thing, heading: wrapDegrees(degrees) };
}

/** The thing with a fault, on the tile that the fault's advice names. Null if it names none. */
export function mended({ error, thing, tile }: Fault): Thing | null {
  const { column, row } = error.advice?.values ?? {};
  if (!thing || typeof column !== 'number' || typeof row !== 'number') {
    return null;
  }
  const end = (['tile', 'farTile'] as const).find((each) => isSameTile(thing[each], tile));
  return end ? { ...thing, [end]: { column, row } } : null;
}
