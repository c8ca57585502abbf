// Renders every tune, and fails if one is silent, clipped, too loud or out of step with the others.
// Usage: npx tsx scripts/music/measure.ts [--only PART-OF-NAME] [FOLDER-FOR-WAVS]
import { readFileSync } from 'node:fs';
import { CEILING } from '../../src/game/audio/music/limiter';
import { readSong } from '../../src/game/audio/music/readSong';
import { chooseFrom, keepWav, printLine } from '../sounds/measuring';
import { integratedLoudnessOf, levelsOf } from '../sounds/meter';
import { render } from './render';
import { midiFileOf, TUNE_IDS } from './tunes';

const SILENT_LUFS = -35;
const MOST_SPREAD_DECIBELS = 3;
/** That of the quietest alarm, with music and effects at the same volume. */
const LOUDEST_LUFS = -24;
/** The limiter hides clipping, so a tune may touch its ceiling only this often. */
const MOST_LIMITED_SHARE = 1e-4;
const HEADINGS = ['seconds', 'peak dBFS', 'LUFS', 'loudest', 'limited', 'voices', '% of a core'];

function countLimited(samples: Float32Array): number {
  let count = 0;
  for (let index = 0; index < samples.length; index++) {
    count += Number(Math.abs(samples[index]) > 0.999 * CEILING);
  }
  return count;
}

function faultOf(loudness: number, limitedShare: number): string | null {
  if (!(loudness > SILENT_LUFS)) {
    return 'SILENT';
  }
  if (limitedShare > MOST_LIMITED_SHARE) {
    return 'CLIPPED';
  }
  return loudness > LOUDEST_LUFS ? 'TOO LOUD' : null;
}

function measure(id: string) {
  const song = readSong(readFileSync(midiFileOf(id)));
  const { channels, mostVoices, load } = render(song);
  const levels = levelsOf(channels);
  const loudness = integratedLoudnessOf(channels);
  const limited = countLimited(channels[0]) + countLimited(channels[1]);
  const fault = faultOf(loudness, limited / (2 * channels[0].length));
  printLine(id, [
    ...[song.seconds, levels.peak, loudness, levels.loudness].map((figure) => figure.toFixed(1)),
    String(limited),
    String(mostVoices),
    (100 * load).toFixed(1),
    ...(fault ? [fault] : []),
  ]);
  keepWav(id, channels);
  return { loudness, fault };
}

const ids = chooseFrom(TUNE_IDS);
printLine('tune', HEADINGS);
const results = ids.map(measure);
const loudnesses = results.map(({ loudness }) => loudness);
const spread = Math.max(...loudnesses) - Math.min(...loudnesses);
const faults = results.filter(({ fault }) => fault).length;
console.log(`${results.length} measured, ${faults} at fault, within ${spread.toFixed(1)} dB`);
process.exitCode = faults > 0 || spread > MOST_SPREAD_DECIBELS ? 1 : 0;
