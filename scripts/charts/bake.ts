// Bakes the charts named on the command line, or all six, and prints how well their currents fit.
import { writeFileSync } from 'node:fs';
import { chartPath } from '../../src/game/alligator/chart/format';
import { PLACE_IDS } from '../../src/game/alligator/chart/places';
import { refuse } from '../refuse';
import { median, type Miss } from './crossValidate';
import { makeChart } from './makeChart';
import { SHEETS } from './sheets';

function describeMisses(misses: readonly Miss[]): string {
  if (misses.length === 0) {
    return 'no stations';
  }
  const degrees = median(misses.map((miss) => miss.degrees)).toFixed(0);
  const percent = (100 * median(misses.map((miss) => miss.speed))).toFixed(0);
  const minutes = median(misses.map((miss) => miss.minutes)).toFixed(0);
  const stations = new Set(misses.map((miss) => miss.station)).size;
  return `${stations} stations, each left out: median ${degrees}°, ${percent}%, ${minutes} min`;
}

const wanted = process.argv.slice(2);
const places = PLACE_IDS.filter((place) => wanted.length === 0 || wanted.includes(place));
if (places.length < new Set(wanted).size) {
  refuse(`The places are: ${PLACE_IDS.join(', ')}.`);
}

const allMisses: Miss[] = [];
for (const place of places) {
  const { bytes, mixture, misses } = makeChart(place);
  writeFileSync(new URL(`../../public/${chartPath(place)}`, import.meta.url), bytes);
  allMisses.push(...misses);
  console.log(`${place}: ${Math.round(bytes.length / 1000)} kB, ${describeMisses(misses)}`);
  Object.keys(SHEETS[place].gates).forEach((gate, index) => {
    const flood = mixture.flood[index + 1].toFixed(0);
    const river = (-mixture.river[index + 1]).toFixed(0);
    console.log(`  ${gate}: flood ${flood} m³/s, river ${river} m³/s`);
  });
}
console.log(`together: ${describeMisses(allMisses)}`);
