import { lookUp, readBars, wordsOf } from './bars';
import { pitchClassOf, SEMITONES } from './notes';
import type { Chord, Metre } from './score';

const SYMBOL = /^([A-G][#b]?)([^/]*)(?:\/([A-G][#b]?))?$/;
const QUALITIES = new Map(
  Object.entries({
    '': [0, 4, 7],
    m: [0, 3, 7],
    '5': [0, 7, 7],
    dim: [0, 3, 6],
    aug: [0, 4, 8],
    sus2: [0, 2, 7],
    sus4: [0, 5, 7],
    '6': [0, 4, 7, 9],
    m6: [0, 3, 7, 9],
    '7': [0, 4, 7, 10],
    m7: [0, 3, 7, 10],
    maj7: [0, 4, 7, 11],
    mmaj7: [0, 3, 7, 11],
    m7b5: [0, 3, 6, 10],
    dim7: [0, 3, 6, 9],
    '7sus4': [0, 5, 7, 10],
    add9: [0, 4, 7, 2],
    madd9: [0, 3, 7, 2],
    '9': [0, 4, 7, 10, 2],
    m9: [0, 3, 7, 10, 2],
    maj9: [0, 4, 7, 11, 2],
  }),
);

function pitchClassOfName(name: string): number {
  const accidental = Number(name[1] === '#') - Number(name[1] === 'b');
  return pitchClassOf(SEMITONES[name[0]] + accidental);
}

function readChord(name: string, tick: number, ticks: number): Chord {
  const match = SYMBOL.exec(name);
  if (!match) {
    throw new Error(`"${name}" is no chord`);
  }
  const [, root, quality, bass = root] = match;
  const intervals = lookUp(QUALITIES, quality, 'kind of chord');
  return {
    name,
    tick,
    ticks,
    intervals,
    root: pitchClassOfName(root),
    bass: pitchClassOfName(bass),
  };
}

/** The words of a bar share it equally, and a dot holds the chord before it. */
function readBar(bar: string, metre: Metre, start: number): Chord[] {
  const words = wordsOf(bar);
  const ticks = metre.barTicks / words.length;
  if (ticks % metre.unitTicks !== 0) {
    throw new Error(`${words.length} chords do not share it evenly`);
  }
  const chords: Chord[] = [];
  for (const [index, word] of words.entries()) {
    const last = chords.at(-1);
    if (word === '.' && last) {
      last.ticks += ticks;
    } else {
      chords.push(readChord(word, start + index * ticks, ticks));
    }
  }
  return chords;
}

export function readChords(text: string, metre: Metre): Chord[] {
  return readBars(text, (bar, index) => readBar(bar, metre, index * metre.barTicks)).items;
}

export function pitchClassesOf(chord: Chord): number[] {
  return chord.intervals.map((interval) => pitchClassOf(chord.root + interval));
}
