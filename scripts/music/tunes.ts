import { readdirSync, readFileSync } from 'node:fs';
import { basename } from 'node:path';
import { within } from './notation/bars';
import { readScore } from './notation/readScore';
import { perform, type Performance } from './perform';

const SCORES = new URL('scores/', import.meta.url);

export const TUNE_IDS = readdirSync(SCORES)
  .filter((name) => name.endsWith('.score'))
  .map((name) => basename(name, '.score'))
  .toSorted();

export function performanceOf(id: string): Performance {
  const text = readFileSync(new URL(`${id}.score`, SCORES), 'utf8');
  return within(`${id}.score`, () => perform(readScore(text)));
}

export function midiFileOf(id: string): URL {
  return new URL(`../../public/music/${id}.mid`, import.meta.url);
}
