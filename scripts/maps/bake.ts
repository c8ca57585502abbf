// Paints each built-in mission's map from its design.
import { writeFileSync } from 'node:fs';
import { encode } from 'fast-png';
import { nearestTo, type Point } from '../../src/game/core/geometry';
import { MARKER_COLOURS, TERRAIN } from '../../src/game/subhunt/levels/palette';
import { placeVertices } from '../../src/game/subhunt/levels/vertices';
import { type Chart, createChart, TILE_METRES } from '../../src/game/subhunt/sim/chart';
import { COVERT_MAPS } from './covert';
import type { MapDesign } from './design';
import { createTerrain } from './terrain';

const WIDTH = 320;
const HEIGHT = 200;

const tileAt = (tile: number): Point => ({ x: tile % WIDTH, y: Math.floor(tile / WIDTH) });

function nearestTerrain(metres: number): (typeof TERRAIN)[number] {
  return TERRAIN.filter(({ elevation }) => elevation >= 0 === metres >= 0).reduce((best, each) =>
    Math.abs(each.elevation - metres) < Math.abs(best.elevation - metres) ? each : best,
  );
}

function shoreOf({ clearance }: Chart): Point[] {
  const isShore = (tile: number): boolean =>
    clearance[tile] === 0 && [-1, 1, -WIDTH, WIDTH].some((offset) => clearance[tile + offset] > 0);
  return [...clearance.keys()].filter(isShore).map(tileAt);
}

function paint(design: MapDesign): number[] {
  const metresAt = createTerrain(design);
  const terrain = Array.from({ length: WIDTH * HEIGHT }, (_, tile) =>
    nearestTerrain(metresAt(tileAt(tile).x, tileAt(tile).y)),
  );
  const chart = createChart(
    WIDTH,
    HEIGHT,
    Int16Array.from(terrain, (each) => each.elevation),
  );
  const colours: number[] = terrain.map((each) => each.colour);
  for (const { x, y } of placeVertices(chart)) {
    colours[Math.floor(y / TILE_METRES) * WIDTH + Math.floor(x / TILE_METRES)] =
      MARKER_COLOURS.vertex;
  }
  const shore = shoreOf(chart);
  for (const wish of design.markers) {
    const isBuilding = wish.marker === 'pillbox' || wish.marker === 'lighthouse';
    const { x, y } = (isBuilding && nearestTo(wish, shore)) || wish;
    colours[y * WIDTH + x] = MARKER_COLOURS[wish.marker];
  }
  return colours;
}

for (const [id, design] of Object.entries(COVERT_MAPS)) {
  const colours = paint(design);
  const used = [...new Set(colours)];
  const png = encode({
    width: WIDTH,
    height: HEIGHT,
    channels: 1,
    palette: used.map((colour) => [colour >> 16, (colour >> 8) & 0xff, colour & 0xff]),
    data: Uint8Array.from(colours, (colour) => used.indexOf(colour)),
  });
  writeFileSync(new URL(`../../public/missions/${id}.png`, import.meta.url), png);
  console.log(`${id}.png: ${png.length} bytes`);
}
