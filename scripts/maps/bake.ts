// Paints each built-in mission's map from its design.
import { writeFileSync } from 'node:fs';
import { nearestTo, type Point } from '../../src/game/core/geometry';
import { FALSE_LAND, MARKER_COLOURS, TERRAIN } from '../../src/game/subhunt/levels/palette';
import { writePng } from '../../src/game/subhunt/levels/pictures/writePng';
import { placeVertices } from '../../src/game/subhunt/levels/vertices';
import { type Chart, createChart, TILE_METRES } from '../../src/game/subhunt/sim/chart';
import { COVERT_MAPS } from './covert';
import type { MapDesign } from './design';
import { ECO_MAPS } from './eco';
import { LEVIATHAN_MAPS } from './leviathan';
import { NEMESIS_MAPS } from './nemesis';
import { createTerrain } from './terrain';

const WIDTH = 320;
const HEIGHT = 200;
const MIRAGE_FLOOR_METRES = -28;

const MAPS = { ...COVERT_MAPS, ...NEMESIS_MAPS, ...ECO_MAPS, ...LEVIATHAN_MAPS };

const tileAt = (tile: number): Point => ({ x: tile % WIDTH, y: Math.floor(tile / WIDTH) });

interface Paint {
  colour: number;
  elevation: number;
}

function nearestPaint(paints: readonly Paint[], metres: number): Paint {
  return paints
    .filter(({ elevation }) => elevation >= 0 === metres >= 0)
    .reduce((best, each) =>
      Math.abs(each.elevation - metres) < Math.abs(best.elevation - metres) ? each : best,
    );
}

function survey(design: MapDesign): number[] {
  const metresAt = createTerrain(design);
  return Array.from({ length: WIDTH * HEIGHT }, (_, tile) =>
    metresAt(tileAt(tile).x, tileAt(tile).y),
  );
}

function shoreOf({ clearance }: Chart): Point[] {
  const isShore = (tile: number): boolean =>
    clearance[tile] === 0 && [-1, 1, -WIDTH, WIDTH].some((offset) => clearance[tile + offset] > 0);
  return [...clearance.keys()].filter(isShore).map(tileAt);
}

function paint(design: MapDesign): number[] {
  const real = survey(design);
  const mirage = survey({ ...design, ridges: design.mirages ?? [], channels: [], walls: [] });
  // A mirage has shoals round it too, or the soundings would give it away.
  const terrain = real.map((metres, tile) =>
    nearestPaint(
      TERRAIN,
      metres >= 0 ? metres : Math.max(metres, Math.min(MIRAGE_FLOOR_METRES, mirage[tile])),
    ),
  );
  const chart = createChart(
    WIDTH,
    HEIGHT,
    Int16Array.from(terrain, (each) => each.elevation),
  );
  const colours = terrain.map((each, tile) =>
    mirage[tile] >= 0 && each.elevation < 0
      ? nearestPaint(FALSE_LAND, mirage[tile]).colour
      : each.colour,
  );
  // A vertex would punch a hole in a mirage, and shipping keeps to the chart.
  const charted = createChart(
    WIDTH,
    HEIGHT,
    chart.elevation.map((metres, tile) => (mirage[tile] >= 0 ? 1 : metres)),
  );
  for (const { x, y } of placeVertices(charted)) {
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

for (const [id, design] of Object.entries(MAPS)) {
  const png = writePng({ width: WIDTH, height: HEIGHT, colours: Uint32Array.from(paint(design)) });
  writeFileSync(new URL(`../../public/missions/${id}.png`, import.meta.url), png);
  console.log(`${id}.png: ${png.length} bytes`);
}
