import { type Point, pointAt } from '../../../core/geometry';
import { sample } from '../../chart/grid';
import { scatter } from '../../scatter';
import { INKS, thinned } from '../inks';
import { type Context, draw, placed } from '../pen';
import type { Survey, Town } from './survey';
import { metresPerDot, type Tile, TILE_DOTS } from './tile';

const BLOCK_METRES = 80;
const SMALLEST_BLOCK_PIXELS = 5;
/** A block this large shows its houses. */
const SMALLEST_HOUSED_PIXELS = 13;
const LOTS_A_SIDE = 5;
/** The share of a block's width that is built on; the rest is street. */
const BUILT_SHARE = 0.78;

/** Round the origin. `number` tells one block from another. */
function paintBlock(context: Context, pixels: number, number: number): void {
  const hasHouses = pixels >= SMALLEST_HOUSED_PIXELS;
  const finish = {
    fill: thinned(INKS.sepia, hasHouses ? 0.1 : 0.32),
    ink: thinned(INKS.black, 0.5),
    width: 0.6,
  };
  draw(context, finish, () => context.rect(-pixels / 2, -pixels / 2, pixels, pixels));
  if (!hasHouses) {
    return;
  }
  const lot = pixels / LOTS_A_SIDE;
  context.fillStyle = thinned(INKS.sepia, 0.72);
  for (let side = 0; side < 4; side++) {
    context.rotate(Math.PI / 2);
    for (let place = 0; place < LOTS_A_SIDE - 1; place++) {
      const luck = scatter(number, place, side);
      if (luck < 0.7) {
        context.fillRect(
          place * lot - pixels / 2,
          -pixels / 2,
          lot * 0.75,
          lot * (0.5 + 0.6 * luck),
        );
      }
    }
  }
}

function paintTown(
  context: Context,
  survey: Survey,
  tile: Tile,
  town: Town,
  isNear: (point: Point, metres: number) => boolean,
): void {
  const { metresPerPixel } = tile;
  const block = Math.max(BLOCK_METRES, SMALLEST_BLOCK_PIXELS * metresPerPixel);
  const count = Math.ceil(town.radiusMetres / block);
  const street = scatter(Math.round(town.x), Math.round(town.y)) * 90;
  for (let row = -count; row <= count; row++) {
    for (let column = -count; column <= count; column++) {
      const centre = pointAt(pointAt(town, street, row * block), street + 90, column * block);
      const isBuilt = Math.hypot(row, column) < count * (0.7 + 0.3 * scatter(column, row));
      if (isBuilt && isNear(centre, block) && sample(survey.shore, centre) < -0.6 * block) {
        const at = { x: centre.x / metresPerPixel, y: centre.y / metresPerPixel };
        const pixels = (block * BUILT_SHARE) / metresPerPixel;
        placed(context, at, street, () => paintBlock(context, pixels, row * 2 * count + column));
      }
    }
  }
}

export function paintTowns(context: Context, survey: Survey, tile: Tile): void {
  const side = TILE_DOTS * metresPerDot(tile);
  const isNear = ({ x, y }: Point, metres: number): boolean =>
    Math.hypot((tile.column + 0.5) * side - x, (tile.row + 0.5) * side - y) < side + metres;
  const towns = survey.towns.filter((each) => isNear(each, each.radiusMetres + BLOCK_METRES));
  for (const town of towns) {
    paintTown(context, survey, tile, town, isNear);
  }
}
