import { DRUM_CHANNEL } from '../../../src/game/audio/music/song';
import { lookUp, numberOf, within, wordsOf } from './bars';
import type { Chord, Dynamic, Entry, Line, Metre, Part, Phrase, Section } from './score';

const VELOCITIES = new Map(Object.entries({ pp: 62, p: 72, mp: 81, mf: 90, f: 99, ff: 108 }));
const DYNAMIC = /^(pp|p|mp|mf|f|ff)(?:[<>](pp|p|mp|mf|f|ff))?$/;
const USE = /^([A-Za-z]\w*)([+-]\d+)?(?:\*(\d+))?$/;
const SILENCE = '...';

/** What a section may refer to. */
export interface Stock {
  metre: Metre;
  tempo: number;
  parts: Map<string, Part>;
  phrases: Map<string, Phrase>;
  chords: Map<string, Chord[]>;
}

type Use = Omit<Entry, 'tick'>;

function dynamicOf(word: string | undefined): Dynamic | null {
  const match = DYNAMIC.exec(word ?? '');
  if (!match) {
    return null;
  }
  const [, from, to = from] = match;
  return [lookUp(VELOCITIES, from, 'dynamic'), lookUp(VELOCITIES, to, 'dynamic')];
}

function restOf(ticks: number): Phrase {
  return { kind: 'beat', hits: [], ticks };
}

function readUses(word: string, part: Part, stock: Stock): Use[] {
  const match = USE.exec(word);
  if (!match) {
    throw new Error(`"${word}" cannot be read`);
  }
  const [, name, semitones = '0', times = '1'] = match;
  const isRest = name === 'rest';
  const phrase = isRest ? restOf(stock.metre.barTicks) : lookUp(stock.phrases, name, 'phrase');
  if (!isRest && (phrase.kind === 'beat') !== (part.channel === DRUM_CHANNEL)) {
    throw new Error(`it cannot play the ${phrase.kind} "${name}"`);
  }
  return Array.from({ length: Number(times) }, () => ({ phrase, semitones: Number(semitones) }));
}

/** The phrases repeat until the section is full, unless three dots stand for the bars left over. */
function readEntries(words: string[], part: Part, ticks: number, stock: Stock): Entry[] {
  const groups = words.map((word) => (word === SILENCE ? null : readUses(word, part, stock)));
  const written = groups.flat().reduce((sum, use) => sum + (use?.phrase.ticks ?? 0), 0);
  const silences = groups.filter((group) => group === null).length;
  const fits = silences === 0 ? ticks % written === 0 : silences === 1 && written <= ticks;
  if (!fits) {
    const { barTicks } = stock.metre;
    throw new Error(`${written / barTicks} bars do not fit into ${ticks / barTicks}`);
  }
  const uses = groups.flatMap(
    (group) => group ?? { phrase: restOf(ticks - written), semitones: 0 },
  );
  const entries: Entry[] = [];
  for (let tick = 0; tick < ticks;) {
    const use = uses[entries.length % uses.length];
    entries.push({ ...use, tick });
    tick += use.phrase.ticks;
  }
  return entries;
}

function readLine(row: string, ticks: number, usual: Dynamic, stock: Stock): Line {
  const [name, ...words] = wordsOf(row);
  const part = lookUp(stock.parts, name, 'part');
  const own = dynamicOf(words.at(-1));
  const uses = own ? words.slice(0, -1) : words;
  const entries = within(name, () => readEntries(uses, part, ticks, stock));
  return { part, dynamic: own ?? usual, entries };
}

/** The heading is a name, the chords, a dynamic, and perhaps `transpose=` and `tempo=`. */
export function readSection(
  [name, chordsName, loudness]: string[],
  options: Map<string, string>,
  rows: string[],
  stock: Stock,
): Section {
  const chords = lookUp(stock.chords, chordsName, 'row of chords');
  const ticks = chords.reduce((sum, chord) => sum + chord.ticks, 0);
  const dynamic = dynamicOf(loudness);
  if (!dynamic) {
    throw new Error(`"${loudness}" is no dynamic`);
  }
  return {
    name,
    ticks,
    chords,
    semitones: numberOf(options.get('transpose') ?? '0'),
    tempo: numberOf(options.get('tempo') ?? String(stock.tempo)),
    lines: rows.map((row) => readLine(row, ticks, dynamic, stock)),
  };
}
