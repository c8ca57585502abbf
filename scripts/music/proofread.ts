// Looks for wrong notes. It cannot tell whether a tune is good, only whether it is as meant.
import { pitchClassesOf } from './notation/chords';
import { pitchClassOf } from './notation/notes';
import { TICKS_PER_QUARTER, type Chord, type Span } from './notation/score';
import { pulseTicksOf, type Performance, type PlayedNote } from './perform';

const NAMES = ['C', 'C#', 'D', 'Eb', 'E', 'F', 'F#', 'G', 'Ab', 'A', 'Bb', 'B'];
/** A little under a quarter, since notes end early. Shorter dissonances pass by. */
const LINGERING_TICKS = 0.9 * TICKS_PER_QUARTER;

function nameOf({ part, key }: PlayedNote): string {
  return `${part.name} ${NAMES[pitchClassOf(key)]}${Math.floor(key / 12) - 1}`;
}

function overlapOf(one: Span, other: Span): number {
  const end = Math.min(one.tick + one.ticks, other.tick + other.ticks);
  return end - Math.max(one.tick, other.tick);
}

function isIn(chord: Chord, key: number): boolean {
  return [chord.bass, ...pitchClassesOf(chord)].includes(pitchClassOf(key));
}

/** Whether the same part goes on to a note at most a tone away. */
function movesOnByStep(note: PlayedNote, melody: PlayedNote[]): boolean {
  const later = melody.filter(({ part, tick }) => part === note.part && tick > note.tick);
  return later.some(
    ({ tick, key }) => tick === later[0].tick && key !== note.key && Math.abs(key - note.key) <= 2,
  );
}

function placeOf({ sections, score }: Performance, at: number): string {
  const { section, tick } = sections.findLast((start) => start.tick <= at) ?? sections[0];
  return `${section.name}, bar ${Math.floor((at - tick) / score.metre.barTicks) + 1}`;
}

function outOfRange(note: PlayedNote): string[] {
  const [lowest, highest] = note.part.instrument?.range ?? [0, 127];
  return note.key < lowest || note.key > highest ? [`${nameOf(note)} is out of range`] : [];
}

/** A stressed or long note outside its chord must move on by step, or be a sixth or a ninth. */
function unresolved(note: PlayedNote, melody: PlayedNote[], performance: Performance): string[] {
  const { metre } = performance.score;
  const isOnBeat = (note.tick % metre.barTicks) % pulseTicksOf(metre) === 0;
  const chords = performance.chords.filter((chord) => {
    const startsHere = note.tick >= chord.tick && note.tick < chord.tick + chord.ticks;
    return (isOnBeat && startsHere) || overlapOf(note, chord) > LINGERING_TICKS;
  });
  return chords
    .filter((chord) => {
      const isColour = [2, 9].includes(pitchClassOf(note.key - chord.root));
      const isSweet = isColour && !isIn(chord, note.key - 1);
      return !isIn(chord, note.key) && !isSweet && !movesOnByStep(note, melody);
    })
    .map((chord) => `${nameOf(note)} is left hanging over ${chord.name}`);
}

/** Two written lines that linger a semitone apart, in any octave, where the chord does not ask it. */
function grating(note: PlayedNote, melody: PlayedNote[], { chords }: Performance): string[] {
  return melody
    .filter((other) => note.key > other.key && (note.key - other.key) % 12 === 1)
    .filter((other) => overlapOf(note, other) > LINGERING_TICKS)
    .filter((other) => {
      const chord = chords.findLast(({ tick }) => tick <= Math.max(note.tick, other.tick));
      return !chord || !isIn(chord, note.key) || !isIn(chord, other.key);
    })
    .map((other) => `${nameOf(note)} grates on ${nameOf(other)}`);
}

export function proofread(performance: Performance): string[] {
  const pitched = performance.notes.filter(({ kind }) => kind !== 'beat');
  const melody = pitched.filter(({ kind }) => kind === 'tune');
  return pitched.flatMap((note) => {
    const faults = outOfRange(note);
    if (note.kind === 'tune') {
      faults.push(...unresolved(note, melody, performance), ...grating(note, melody, performance));
    }
    return faults.map((fault) => `${placeOf(performance, note.tick)}: ${fault}`);
  });
}

/** Of the written notes that start with a chord, the share that belong to that chord. */
export function chordToneShareOf({ notes, chords }: Performance): number {
  const chordAt = new Map(chords.map((chord) => [chord.tick, chord]));
  const verdicts = notes.flatMap(({ kind, tick, key }) => {
    const chord = chordAt.get(tick);
    return kind === 'tune' && chord ? [isIn(chord, key)] : [];
  });
  return verdicts.filter(Boolean).length / verdicts.length;
}
