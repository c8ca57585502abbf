import { createNoise2D } from 'simplex-noise';
import { clamp } from '../../core/maths';
import { between, createRandom } from '../../core/random';
import type { LevelSource } from '../levels/loadLevel';
import { TERRAIN } from '../levels/palette';
import { createPicture, type Picture } from '../levels/pictures/picture';
import { writePcx } from '../levels/pictures/writePcx';
import { spellText } from './spell';

const WIDTH_TILES = 200;
const HEIGHT_TILES = 150;
const SEED = 3;

/** In tiles. Those that overlap make one island. */
const HILLS = [
  { column: 132, row: 46, radius: 17 },
  { column: 151, row: 56, radius: 12 },
  { column: 115, row: 38, radius: 10 },
  { column: 46, row: 34, radius: 6 },
  { column: 160, row: 118, radius: 7 },
];

const LAND_BAND_TILES = 3;
const WATER_BAND_TILES = 5;
/** How far the coast strays, and over what distance, in tiles. */
const BAYS = { depth: 3.4, width: 19 };
const COVES = { depth: 1.1, width: 7 };
const BEACH = TERRAIN.findIndex(({ elevation }) => elevation > 0);

function paintSea(): Picture {
  const random = createRandom(SEED);
  const noise = createNoise2D(() => between(random, 0, 1));
  const picture = createPicture(WIDTH_TILES, HEIGHT_TILES);
  picture.colours.forEach((_, tile) => {
    const column = tile % WIDTH_TILES;
    const row = Math.floor(tile / WIDTH_TILES);
    const stray = ({ depth, width }: typeof BAYS): number =>
      depth * noise(column / width, row / width);
    const inHills = HILLS.map(
      (hill) => hill.radius - Math.hypot(column - hill.column, row - hill.row),
    );
    const inland = Math.max(...inHills) + stray(BAYS) + stray(COVES);
    const band = Math.floor(inland / (inland < 0 ? WATER_BAND_TILES : LAND_BAND_TILES));
    picture.colours[tile] = TERRAIN[clamp(BEACH + band, 0, TERRAIN.length - 1)].colour;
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
