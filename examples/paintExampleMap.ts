// Paints the example level's map: npx tsx examples/paintExampleMap.ts
import { writeFileSync } from 'node:fs';
import { FALSE_LAND, MARKER_COLOURS, TERRAIN } from '../src/game/subhunt/levels/palette';
import { writePcx } from '../src/game/subhunt/levels/pictures/writePcx';

const WIDTH = 160;
const HEIGHT = 100;

interface Island {
  x: number;
  y: number;
  radius: number;
}

const GULL_ROCK = [
  { x: 84, y: 26, radius: 12 },
  { x: 97, y: 19, radius: 9 },
];
const FALSE_ISLAND = { x: 120, y: 84, radius: 7 };

const MARKERS = [
  { x: 40, y: 72, colour: MARKER_COLOURS.fuel },
  { x: 84, y: 37, colour: MARKER_COLOURS.lighthouse },
  { x: 30, y: 20, colour: MARKER_COLOURS.mine },
];

/** Each of the palette's depths and heights forms a band this wide. */
const BAND_TILES = 2.5;
const BEACH = TERRAIN.findIndex(({ elevation }) => elevation > 0);

function bandsInland({ x, y, radius }: Island, column: number, row: number): number {
  return Math.floor((radius - Math.hypot(column - x, row - y)) / BAND_TILES);
}

function colourAt(column: number, row: number): number {
  const marker = MARKERS.find(({ x, y }) => x === column && y === row);
  if (marker) {
    return marker.colour;
  }
  const falseBand = bandsInland(FALSE_ISLAND, column, row);
  if (falseBand >= 0) {
    return FALSE_LAND[falseBand].colour;
  }
  const band = Math.max(...GULL_ROCK.map((island) => bandsInland(island, column, row)));
  return TERRAIN[Math.max(0, BEACH + band)].colour;
}

const colours = Uint32Array.from({ length: WIDTH * HEIGHT }, (_, tile) =>
  colourAt(tile % WIDTH, Math.floor(tile / WIDTH)),
);
writeFileSync(
  new URL('level/example.pcx', import.meta.url),
  writePcx({ width: WIDTH, height: HEIGHT, colours }),
);
