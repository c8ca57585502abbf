// Each paints a picture in place.
import { type Box, distanceBetween, nearestOnLine, type Point } from '../../../core/geometry';
import { MARKERS } from '../../levels/map';
import { TERRAIN } from '../../levels/palette';
import type { Picture } from '../../levels/pictures/picture';
import type { Tile } from '../../levels/syntax';
import { bandInland, MOST_STRAY_TILES, strayAt, WATER_BAND_TILES } from './coast';
import { bandOf, BEACH_BAND, colourOfBand, groundUnder, isLandColour, pixelOf } from './ground';

export const BRUSH_MODES = ['island', 'sea', 'flat', 'fill'] as const;
export const BRUSH_TILES = { least: 1, most: 100 };

export interface Brush {
  /** `island` and `sea` shape a coast with its slopes; `flat` and `fill` lay down `colour`. */
  mode: (typeof BRUSH_MODES)[number];
  colour: number;
  /** Across, in tiles. */
  size: number;
}

/** A smaller brush strays less, or its islets would break up. */
const FULL_STRAY_RADIUS_TILES = 12;
/** Land falls towards a channel more steeply than to the open sea, so that hills remain. */
const BANK_STEEPNESS = 2;
const SLOPE_TILES = { island: BEACH_BAND * WATER_BAND_TILES, sea: TERRAIN.length - BEACH_BAND + 3 };

/** A marker stays for as long as the ground around it suits it. */
function lay({ colours }: Picture, pixel: number, colour: number): void {
  const old = colours[pixel];
  if (!MARKERS.has(old) || isLandColour(old) !== isLandColour(colour)) {
    colours[pixel] = colour;
  }
}

/** `within` is how many tiles inside the brush's edge the pixel lies. */
function shape(picture: Picture, pixel: number, mode: 'island' | 'sea', within: number): void {
  const old = bandOf(picture.colours[pixel]);
  const own = old ?? (isLandColour(picture.colours[pixel]) ? BEACH_BAND : BEACH_BAND - 1);
  const band = bandInland(mode === 'island' ? within : -within * BANK_STEEPNESS);
  const isChange = mode === 'island' ? band > own : band < own;
  const clearsFalseLand = mode === 'sea' && old === undefined && within > 0;
  if (isChange || clearsFalseLand) {
    lay(picture, pixel, colourOfBand(band));
  }
}

/** Draws the brush from one point to another, in tiles. Gives the box that it may have changed. */
export function sweep(
  picture: Picture,
  { mode, colour, size }: Brush,
  from: Point,
  to: Point,
): Box {
  const radius = size / 2;
  const isNatural = mode === 'island' || mode === 'sea';
  const reach = isNatural ? radius + MOST_STRAY_TILES + SLOPE_TILES[mode] : radius;
  const strayShare = Math.min(1, radius / FULL_STRAY_RADIUS_TILES);
  const left = Math.max(0, Math.floor(Math.min(from.x, to.x) - reach));
  const top = Math.max(0, Math.floor(Math.min(from.y, to.y) - reach));
  const right = Math.min(picture.width, Math.ceil(Math.max(from.x, to.x) + reach));
  const bottom = Math.min(picture.height, Math.ceil(Math.max(from.y, to.y) + reach));
  for (let row = top; row < bottom; row++) {
    for (let column = left; column < right; column++) {
      const centre = { x: column + 0.5, y: row + 0.5 };
      const distance = distanceBetween(centre, nearestOnLine(centre, from, to));
      const pixel = row * picture.width + column;
      if (distance <= reach && isNatural) {
        shape(picture, pixel, mode, radius - distance + strayShare * strayAt(column, row));
      } else if (distance <= reach) {
        lay(picture, pixel, colour);
      }
    }
  }
  return { x: left, y: top, width: right - left, height: bottom - top };
}

/** Recolours the patch of one colour that `start` lies in. Markers in it stay if they can. */
export function fill(picture: Picture, start: Tile, colour: number): void {
  const { width, colours } = picture;
  const first = pixelOf(picture, start);
  const old = MARKERS.has(colours[first]) ? groundUnder(picture, first) : colours[first];
  const changesGround = isLandColour(old) !== isLandColour(colour);
  const isMarkerOnOld = (other: number): boolean =>
    MARKERS.has(other) && isLandColour(other) === isLandColour(old);
  const queue = new Int32Array(colours.length);
  let queued = 0;
  const visit = (pixel: number): void => {
    if (colours[pixel] === old) {
      colours[pixel] = colour;
      queue[queued++] = pixel;
    } else if (changesGround && colours[pixel] !== colour && isMarkerOnOld(colours[pixel])) {
      colours[pixel] = colour;
    }
  };
  if (old !== colour) {
    queue[queued++] = first;
    lay(picture, first, colour);
  }
  for (let next = 0; next < queued; next++) {
    const pixel = queue[next];
    if (pixel >= width) {
      visit(pixel - width);
    }
    if (pixel + width < colours.length) {
      visit(pixel + width);
    }
    if (pixel % width > 0) {
      visit(pixel - 1);
    }
    if (pixel % width < width - 1) {
      visit(pixel + 1);
    }
  }
}
