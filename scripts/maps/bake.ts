// Paints each built-in mission's map from its design.
import { writeFileSync } from 'node:fs';
import { nearestTo } from '../../src/game/core/geometry';
import { MARKER_COLOURS } from '../../src/game/subhunt/levels/palette';
import { writePng } from '../../src/game/subhunt/levels/pictures/writePng';
import { placeVertices } from '../../src/game/subhunt/levels/vertices';
import type { MapDesign } from '../../src/game/subhunt/patrol/land/design';
import { paint, shoreOf, tileOf } from '../../src/game/subhunt/patrol/land/paint';
import { survey } from '../../src/game/subhunt/patrol/land/survey';
import { COVERT_MAPS } from './covert';
import { ECO_MAPS } from './eco';
import { LEVIATHAN_MAPS } from './leviathan';
import { NEMESIS_MAPS } from './nemesis';

const EXTENT = { width: 320, height: 200 };

const MAPS = { ...COVERT_MAPS, ...NEMESIS_MAPS, ...ECO_MAPS, ...LEVIATHAN_MAPS };

function paintDesign(design: MapDesign): Uint32Array {
  const { seed, shelf, mirages } = design;
  const { colours, chart, scanChart } = paint(
    EXTENT,
    survey(design, seed, EXTENT),
    mirages && survey({ ridges: mirages, shelf }, seed, EXTENT),
  );
  // A vertex would punch a hole in a mirage, and shipping keeps to the chart.
  for (const { x, y } of placeVertices(scanChart).map(tileOf)) {
    colours[y * EXTENT.width + x] = MARKER_COLOURS.vertex;
  }
  const shore = shoreOf(chart);
  for (const wish of design.markers) {
    const isBuilding = wish.marker === 'pillbox' || wish.marker === 'lighthouse';
    const { x, y } = (isBuilding && nearestTo(wish, shore)) || wish;
    colours[y * EXTENT.width + x] = MARKER_COLOURS[wish.marker];
  }
  return colours;
}

for (const [id, design] of Object.entries(MAPS)) {
  const png = writePng({ ...EXTENT, colours: paintDesign(design) });
  writeFileSync(new URL(`../../public/missions/${id}.png`, import.meta.url), png);
  console.log(`${id}.png: ${png.length} bytes`);
}
