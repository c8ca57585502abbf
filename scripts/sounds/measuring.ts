// What the measuring of sounds and of tunes share: the arguments, the table and the WAV files.
import { mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { parseArgs } from 'node:util';
import { SAMPLE_RATE } from './meter';
import { encodeWav } from './wav';

const COLUMN_LETTERS = { name: 28, figure: 12 };

const { values, positionals } = parseArgs({
  options: { only: { type: 'string', default: '' } },
  allowPositionals: true,
});

/** The names that `--only` asks for. Measuring nothing would pass, so that is an error. */
export function chooseFrom(names: readonly string[]): string[] {
  const chosen = names.filter((name) => name.includes(values.only));
  if (chosen.length === 0) {
    throw new Error(`No name holds "${values.only}".`);
  }
  return chosen;
}

export function printLine(name: string, cells: readonly string[]): void {
  const figures = cells.map((cell) => cell.padStart(COLUMN_LETTERS.figure));
  console.log(name.padEnd(COLUMN_LETTERS.name) + figures.join(''));
}

/** Only if a folder was named. */
export function keepWav(name: string, channels: Float32Array[]): void {
  const folder = positionals.at(0);
  if (folder) {
    mkdirSync(folder, { recursive: true });
    writeFileSync(join(folder, `${name}.wav`), encodeWav(channels, SAMPLE_RATE));
  }
}
