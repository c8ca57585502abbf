// A patchwork of ploughed fields on the open upland.
import { type Point, pointAt } from '../../../core/geometry';
import { lerp } from '../../../core/maths';
import { landHeightAt } from '../../chart/depth';
import { sample } from '../../chart/grid';
import { scatter } from '../../scatter';
import { INKS, thinned } from '../inks';
import { type Context, draw, drawLine, traceLine } from '../pen';
import { isCountry, type Survey } from './survey';
import { metresPerDot, type Tile, TILE_DOTS } from './tile';
import { MARSH_METRES } from './washes';

const SMALLEST_FIELD = { metres: 110, pixels: 17 };
/** The hedges run on this bearing and across it. */
const HEDGE_BEARING = 68;
const FURROW_PIXELS = 3.2;
const TILLED_SHARE = 0.62;
const CROP_TINTS = ['#c99a3a22', '#8a9a4a22', '#fff3c440'];

/** Neighbours share their corners, which stray from a square lattice. */
function cornerOf(column: number, row: number, side: number): Point {
  const along = (column + (scatter(column, row, 4) - 0.5) * 0.4) * side;
  const across = (row + (scatter(column, row, 5) - 0.5) * 0.4) * side;
  return pointAt(pointAt({ x: 0, y: 0 }, HEDGE_BEARING, along), HEDGE_BEARING + 90, across);
}

function paintField(context: Context, corners: Point[], sidePixels: number, luck: number): void {
  const [first, second, third, fourth] = luck < 0.5 ? corners : [...corners.slice(1), corners[0]];
  const furrows = Math.round(sidePixels / FURROW_PIXELS);
  const between = (from: Point, to: Point, share: number): Point => ({
    x: lerp(from.x, to.x, share),
    y: lerp(from.y, to.y, share),
  });
  const fill = CROP_TINTS[Math.floor(luck * 99) % CROP_TINTS.length];
  drawLine(context, [...corners, corners[0]], { fill, ink: thinned(INKS.sepia, 0.35), width: 0.6 });
  draw(context, { ink: thinned(INKS.sepia, 0.17), width: 0.6 }, () => {
    for (let furrow = 1; furrow < furrows; furrow++) {
      traceLine(context, [
        between(first, second, furrow / furrows),
        between(fourth, third, furrow / furrows),
      ]);
    }
  });
}

export function paintFields(context: Context, survey: Survey, tile: Tile): void {
  const { metresPerPixel } = tile;
  const doublings = Math.ceil(
    Math.log2((SMALLEST_FIELD.pixels * metresPerPixel) / SMALLEST_FIELD.metres),
  );
  const side = SMALLEST_FIELD.metres * 2 ** Math.max(0, doublings);
  const tileMetres = TILE_DOTS * metresPerDot(tile);
  const middle = { x: (tile.column + 0.5) * tileMetres, y: (tile.row + 0.5) * tileMetres };
  const [middleColumn, middleRow] = [HEDGE_BEARING, HEDGE_BEARING + 90].map((bearing) => {
    const unit = pointAt({ x: 0, y: 0 }, bearing, 1);
    return Math.floor((middle.x * unit.x + middle.y * unit.y) / side);
  });
  const reach = Math.ceil((tileMetres * Math.SQRT1_2) / side + 0.2);
  const isArable = (point: Point): boolean =>
    sample(survey.woods, point) < 0 &&
    landHeightAt(survey.chart, point) > MARSH_METRES &&
    isCountry(survey, point, side / 4);
  for (let row = middleRow - reach; row <= middleRow + reach; row++) {
    for (let column = middleColumn - reach; column <= middleColumn + reach; column++) {
      const corners = [
        cornerOf(column, row, side),
        cornerOf(column + 1, row, side),
        cornerOf(column + 1, row + 1, side),
        cornerOf(column, row + 1, side),
      ];
      if (
        scatter(column, row, 6) < TILLED_SHARE &&
        [...corners, cornerOf(column + 0.5, row + 0.5, side)].every(isArable)
      ) {
        const pixels = corners.map(({ x, y }) => ({
          x: x / metresPerPixel,
          y: y / metresPerPixel,
        }));
        paintField(context, pixels, side / metresPerPixel, scatter(column, row, 7));
      }
    }
  }
}
