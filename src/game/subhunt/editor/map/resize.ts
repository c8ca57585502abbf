import { createPicture, type Picture } from '../../levels/pictures/picture';
import { WATER_BAND_TILES } from './coast';
import { bandOf, BEACH_BAND, colourOfBand, copyOf } from './ground';

/**
 * The top left corner stays, so no location in the text has to change. Beyond the old edge the
 * ground falls away to the deepest water.
 */
export function resized(original: Picture, width: number, height: number): Picture {
  const picture = createPicture(width, height);
  const old = copyOf(original);
  for (let row = 0; row < height; row++) {
    const oldRow = Math.min(row, old.height - 1);
    for (let column = 0; column < width; column++) {
      const oldColumn = Math.min(column, old.width - 1);
      const colour = old.colours[oldRow * old.width + oldColumn];
      const beyond = Math.max(column - oldColumn, row - oldRow);
      picture.colours[row * width + column] = beyond > 0 ? fallenAway(colour, beyond) : colour;
    }
  }
  return picture;
}

function fallenAway(colour: number, tiles: number): number {
  const band = bandOf(colour) ?? BEACH_BAND - 1;
  return colourOfBand(band - Math.floor(tiles / WATER_BAND_TILES));
}
