// Writes public/music/ from the scores, and fails on a fault in the notation or a doubtful note.
// Usage: npm run bake:music [-- ID...]
import { writeFileSync } from 'node:fs';
import { midiOf } from './midi';
import { chordToneShareOf, proofread } from './proofread';
import { midiFileOf, performanceOf, TUNE_IDS } from './tunes';

function bake(id: string): string[] {
  const performance = performanceOf(id);
  const bytes = midiOf(performance);
  writeFileSync(midiFileOf(id), bytes);
  const share = Math.round(100 * chordToneShareOf(performance));
  console.log(
    `${id}: ${performance.notes.length} notes, ${bytes.length} bytes, ${share}% chord tones`,
  );
  return proofread(performance).map((fault) => `${id}.score: ${fault}`);
}

const chosen = process.argv.slice(2);
for (const id of chosen.length > 0 ? chosen : TUNE_IDS) {
  let faults: string[];
  try {
    faults = bake(id);
  } catch (error) {
    faults = [error instanceof Error ? error.message : String(error)];
  }
  for (const fault of faults) {
    console.error(fault);
    process.exitCode = 1;
  }
}
