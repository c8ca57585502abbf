import { createContext } from '../../../canvas';
import type { Context } from '../pen';
import { paintEngraving } from './engraving';
import { paintFields } from './fields';
import type { Survey } from './survey';
import { paintFlats, paintSoundings } from './tideMarks';
import { type Tile, TILE_DOTS } from './tile';
import { paintTowns } from './towns';
import { paintWashes } from './washes';

export interface Water {
  /** Above the datum. */
  tideMetres: number;
  hasSoundings?: boolean;
  /** Water with less depth than this is ruled in red. */
  shoalMetres?: number;
}

/** A tile as it is kept: the engraved plate, and a print of it with the tide laid on. */
export interface Plate {
  tile: Tile;
  engraved: Context;
  printed: Context;
  waterKey: string;
}

/** Paints in pixels from the corner of the chart. */
function onTile(context: Context, { column, row, dotsPerPixel }: Tile, paint: () => void): void {
  context.setTransform(dotsPerPixel, 0, 0, dotsPerPixel, -column * TILE_DOTS, -row * TILE_DOTS);
  paint();
  context.resetTransform();
}

/** The tide counts to the centimetre. */
export function keyOfWater({ tideMetres, hasSoundings, shoalMetres }: Water): string {
  return `${tideMetres.toFixed(2)} ${hasSoundings} ${shoalMetres}`;
}

export function engravePlate(survey: Survey, tile: Tile): Plate {
  const engraved = createContext(TILE_DOTS, TILE_DOTS);
  paintWashes(engraved, survey, tile);
  onTile(engraved, tile, () => {
    paintFields(engraved, survey, tile);
    paintEngraving(engraved, survey, tile);
    paintTowns(engraved, survey, tile);
  });
  return { tile, engraved, printed: createContext(TILE_DOTS, TILE_DOTS), waterKey: '' };
}

export function printPlate(survey: Survey, plate: Plate, water: Water): void {
  const { tile, engraved, printed } = plate;
  printed.drawImage(engraved.canvas, 0, 0);
  paintFlats(printed, survey, tile, water);
  if (water.hasSoundings ?? true) {
    onTile(printed, tile, () => paintSoundings(printed, survey, tile, water.tideMetres));
  }
  plate.waterKey = keyOfWater(water);
}

/** Only the washes, which is quick. */
export function sketchPlate(survey: Survey, tile: Tile): Plate {
  const printed = createContext(TILE_DOTS, TILE_DOTS);
  paintWashes(printed, survey, tile);
  return { tile, engraved: printed, printed, waterKey: '' };
}
