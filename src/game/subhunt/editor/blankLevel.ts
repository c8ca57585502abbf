import type { LevelSource } from '../levels/loadLevel';
import { createPicture, type Picture } from '../levels/pictures/picture';
import { writePcx } from '../levels/pictures/writePcx';
import { bandInland, strayAt } from './map/coast';
import { colourOfBand } from './map/ground';
import { spellText } from './spell';

const WIDTH_TILES = 200;
const HEIGHT_TILES = 190;

/** In tiles. Those that overlap make one island. */
const HILLS = [
  { column: 132, row: 46, radius: 17 },
  { column: 151, row: 56, radius: 12 },
  { column: 116, row: 41, radius: 12 },
  { column: 46, row: 34, radius: 6 },
  { column: 160, row: 146, radius: 9 },
  { column: 146, row: 160, radius: 5 },
];

function paintSea(): Picture {
  const picture = createPicture(WIDTH_TILES, HEIGHT_TILES);
  picture.colours.forEach((_, tile) => {
    const column = tile % WIDTH_TILES;
    const row = Math.floor(tile / WIDTH_TILES);
    const inHills = HILLS.map(
      (hill) => hill.radius - Math.hypot(column - hill.column, row - hill.row),
    );
    const inland = Math.max(...inHills) + strayAt(column, row);
    picture.colours[tile] = colourOfBand(bandInland(inland));
  });
  return picture;
}

/** What a new mission starts as: it can be played and won before anything is changed. */
export function blankLevel(title: string): LevelSource {
  const lines = [
    'map="map.pcx";',
    `title=${spellText(title)};`,
    '',
    'submarine{ location=(74,98); vector=northeast; }',
    '',
    'ship{ class=patrolboat; location=(96,76); vector=east; patrol=(132,88); }',
    '',
  ];
  return { text: lines.join('\n'), map: writePcx(paintSea()) };
}
