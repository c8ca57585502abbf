import { InputError } from '../../../core/inputError';
import { type MapContent, readTiles } from '../../levels/map';
import { createPicture, type Picture } from '../../levels/pictures/picture';
import { readPicture } from '../../levels/pictures/readPicture';
import { orFault } from '../orFault';
import { type Thing, thingsInMap } from '../things';
import { colourOfBand } from './ground';

/** Shown in place of a file that is no picture, until the author paints on it. */
const STAND_IN_TILES = 200;

/** A map, read once for every text that is checked against it. */
export interface MapReading {
  picture: Picture;
  things: Thing[];
  content: MapContent | InputError;
}

/** A check asks for neither clearances nor automatic vertices, which are slow on a large map. */
function contentOf(picture: Picture): MapContent {
  const { elevation, markers } = readTiles(picture);
  const { width, height } = picture;
  const chart = { width, height, elevation, clearance: new Uint16Array() };
  return { ...markers, chart, scanChart: chart };
}

export function readMapPicture(picture: Picture): MapReading {
  return { picture, things: thingsInMap(picture), content: orFault(() => contentOf(picture)) };
}

export function readMapBytes(bytes: Uint8Array): MapReading {
  const picture = orFault(() => readPicture(bytes));
  if (picture instanceof InputError) {
    const standIn = createPicture(STAND_IN_TILES, STAND_IN_TILES);
    standIn.colours.fill(colourOfBand(0));
    return { picture: standIn, things: [], content: picture };
  }
  return readMapPicture(picture);
}
