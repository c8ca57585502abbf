import { readBars } from './bars';
import type { Metre, Phrase, Pitch, Stroke } from './score';

const MIDDLE_C = 60;
const LETTERS = { tune: /^[A-Ga-g]$/, figure: /^[abcdxrtfsn]$/ };
const ACCIDENTALS = new Map([
  ['^', 1],
  ['_', -1],
  ['=', 0],
]);
const PITCH = /([\^_=]?)([A-Za-z])([,']*)/g;
const STROKE =
  /\s*(?<marks>[.>]*)(?<pitches>\[[^\]]+\]|[\^_=]?[A-Za-z][,']*)(?<times>\d*)(?<over>\/\d*)?(?<tie>-?)/gy;

export const SEMITONES: Record<string, number> = { C: 0, D: 2, E: 4, F: 5, G: 7, A: 9, B: 11 };

export function pitchClassOf(key: number): number {
  return ((key % 12) + 12) % 12;
}

export function readPitches(text: string, kind: 'tune' | 'figure'): Pitch[] {
  return [...text.matchAll(PITCH)].map(([, accidental, letter, marks]) => {
    if (!LETTERS[kind].test(letter)) {
      throw new Error(`"${letter}" is no note of a ${kind}`);
    }
    const octaves = marks.split("'").length - marks.split(',').length;
    return { letter, octaves, accidental: ACCIDENTALS.get(accidental) ?? null };
  });
}

/** The MIDI key of a tune's note. */
export function keyOf(pitch: Pitch, signature: Map<string, number>): number {
  const name = pitch.letter.toUpperCase();
  const octaves = pitch.octaves + (name === pitch.letter ? 0 : 1);
  const accidental = pitch.accidental ?? signature.get(name) ?? 0;
  return MIDDLE_C + SEMITONES[name] + 12 * octaves + accidental;
}

function readBar(bar: string, kind: 'tune' | 'figure', metre: Metre, start: number): Stroke[] {
  const strokes: Stroke[] = [];
  let tick = start;
  let charactersRead = 0;
  for (const match of bar.matchAll(STROKE)) {
    const { marks = '', pitches = '', times, over, tie } = match.groups ?? {};
    const divisor = over ? Number(over.slice(1) || 2) : 1;
    const ticks = (metre.unitTicks * Number(times || 1)) / divisor;
    if (!Number.isInteger(ticks) || ticks === 0) {
      throw new Error(`"${match[0].trim()}" has a length that cannot be played`);
    }
    strokes.push({
      tick,
      ticks,
      pitches: pitches === 'z' ? [] : readPitches(pitches, kind),
      isTied: tie === '-',
      isShort: marks.includes('.'),
      isAccented: marks.includes('>'),
    });
    tick += ticks;
    charactersRead += match[0].length;
  }
  if (charactersRead < bar.length) {
    throw new Error(`"${bar.slice(charactersRead).trim()}" cannot be read`);
  }
  if (tick - start !== metre.barTicks) {
    const units = (tick - start) / metre.unitTicks;
    throw new Error(`it has ${units} eighths, not ${metre.barTicks / metre.unitTicks}`);
  }
  return strokes;
}

export function readNotes(text: string, kind: 'tune' | 'figure', metre: Metre): Phrase {
  const { items, count } = readBars(text, (bar, index) =>
    readBar(bar, kind, metre, index * metre.barTicks),
  );
  return { kind, strokes: items, ticks: count * metre.barTicks };
}
