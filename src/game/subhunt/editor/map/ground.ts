// What a map's tiles are, and where on them a thing can stand.
import { clamp } from '../../../core/maths';
import { ELEVATIONS, FALSE_ELEVATIONS, MARKERS } from '../../levels/map';
import { MARKER_ELEVATION, TERRAIN } from '../../levels/palette';
import { ERASED, type Picture } from '../../levels/pictures/picture';
import type { Ground } from '../../levels/properties';
import type { Tile } from '../../levels/syntax';
import { isBuilding } from '../figures';

/** The palette's lowest land, as an index of `TERRAIN`. */
export const BEACH_BAND = TERRAIN.findIndex(({ elevation }) => elevation > 0);
const MARKER_BAND = TERRAIN.findIndex(({ elevation }) => elevation === MARKER_ELEVATION);
const BANDS = new Map<number, number>(TERRAIN.map(({ colour }, band) => [colour, band]));

/** A thing dropped on the wrong ground looks this many tiles around for the right one. */
const SEARCH_TILES = 60;

/** Undefined for false land and for markers. */
export function bandOf(colour: number): number | undefined {
  return BANDS.get(colour);
}

export function colourOfBand(band: number): number {
  return TERRAIN[clamp(band, 0, TERRAIN.length - 1)].colour;
}

export function isLandColour(colour: number): boolean {
  const marker = MARKERS.get(colour);
  return marker ? isBuilding(marker) : (ELEVATIONS.get(colour) ?? -1) >= 0;
}

export function pixelOf({ width }: Picture, { column, row }: Tile): number {
  return row * width + column;
}

export function isOnMap({ width, height }: Picture, { column, row }: Tile): boolean {
  return column >= 0 && row >= 0 && column < width && row < height;
}

export function keptOnMap({ width, height }: Picture, { column, row }: Tile): Tile {
  return {
    column: clamp(Math.round(column), 0, width - 1),
    row: clamp(Math.round(row), 0, height - 1),
  };
}

export function isSameTile(one: Tile | null, other: Tile | null): boolean {
  return one?.column === other?.column && one?.row === other?.row;
}

/** What a marker hides, as the map's reader takes it. */
export function groundUnder({ width, colours }: Picture, pixel: number): number {
  if (isLandColour(colours[pixel])) {
    return colourOfBand(BEACH_BAND);
  }
  const left = pixel % width > 0 ? colours[pixel - 1] : 0;
  const isWater = FALSE_ELEVATIONS.has(left) || (ELEVATIONS.get(left) ?? 0) < 0;
  return isWater ? left : colourOfBand(MARKER_BAND);
}

/** Whether a tile is such ground, and no marker has it. */
export function isFree(picture: Picture, tile: Tile, ground: Ground): boolean {
  if (!isOnMap(picture, tile)) {
    return false;
  }
  const colour = picture.colours[pixelOf(picture, tile)];
  return ground === 'any' || (!MARKERS.has(colour) && isLandColour(colour) === (ground === 'land'));
}

/** Null if there is no such ground nearby. */
export function nearestFree(picture: Picture, wanted: Tile, ground: Ground): Tile | null {
  const from = keptOnMap(picture, wanted);
  if (isFree(picture, from, ground)) {
    return from;
  }
  let nearest: Tile | null = null;
  let least = Infinity;
  for (let south = -SEARCH_TILES; south <= SEARCH_TILES; south++) {
    for (let east = -SEARCH_TILES; east <= SEARCH_TILES; east++) {
      const tile = { column: from.column + east, row: from.row + south };
      const squared = east * east + south * south;
      if (squared < least && isFree(picture, tile, ground)) {
        least = squared;
        nearest = tile;
      }
    }
  }
  return nearest;
}

/** To be painted on. A PCX has no transparency, so what was erased becomes the deepest water. */
export function copyOf(picture: Picture): Picture {
  const colours = picture.colours.slice();
  for (let pixel = colours.indexOf(ERASED); pixel >= 0; pixel = colours.indexOf(ERASED, pixel)) {
    colours[pixel] = colourOfBand(0);
  }
  return { ...picture, colours };
}
