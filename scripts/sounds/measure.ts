// Renders every sound in Chromium and fails if one is silent or clipped.
// Usage: npx tsx scripts/sounds/measure.ts [--only PART-OF-NAME] [FOLDER-FOR-WAVS]
import type { Page } from '@playwright/test';
import { withPage } from '../withPage';
import { chooseFrom, keepWav, printLine } from './measuring';
import { type Levels, levelsOf } from './meter';

const SILENT_LUFS = -45;
const CLIPPED_DECIBELS = -0.1;

function faultOf({ peak, smallSpeakerLoudness }: Levels): string | null {
  if (Number.isNaN(peak)) {
    return 'NOT A NUMBER';
  }
  if (peak > CLIPPED_DECIBELS) {
    return 'CLIPPED';
  }
  return smallSpeakerLoudness < SILENT_LUFS ? 'SILENT' : null;
}

function samplesOf(base64: string): Float32Array {
  return new Float32Array(new Uint8Array(Buffer.from(base64, 'base64')).buffer);
}

/** Returns how many sounds are at fault. */
async function measureAll(page: Page): Promise<number> {
  const names = chooseFrom(await page.evaluate(() => window.takes.names));
  let faults = 0;
  printLine('sound', ['peak dBFS', 'LUFS', 'laptop LUFS', '% of a core']);
  for (const name of names) {
    const rendering = await page.evaluate((take) => window.takes.render(take), name);
    const channels = rendering.channels.map(samplesOf);
    const levels = levelsOf(channels);
    const figures = [
      levels.peak,
      levels.loudness,
      levels.smallSpeakerLoudness,
      100 * rendering.load,
    ];
    const cells = figures.map((figure) => figure.toFixed(1));
    const fault = faultOf(levels);
    printLine(name, fault ? [...cells, fault] : cells);
    faults += fault ? 1 : 0;
    keepWav(name, channels);
  }
  console.log(`${names.length} measured, ${faults} at fault`);
  return faults;
}

const faults = await withPage(
  { folder: 'sounds', optimizeDeps: { noDiscovery: true } },
  measureAll,
);
process.exitCode = faults > 0 ? 1 : 0;
