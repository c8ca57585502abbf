// A score as it is read from its text. docs/music.md describes the notation.
import type { Instrument } from '../../../src/game/audio/music/patch';

export const TICKS_PER_QUARTER = 480;

/** What is needed to read a bar. */
export interface Metre {
  beats: number;
  /** 4 for quarters, 8 for eighths. */
  beatValue: number;
  barTicks: number;
  /** The length of a note with no number. */
  unitTicks: number;
}

export interface Span {
  tick: number;
  ticks: number;
}

export interface Chord extends Span {
  name: string;
  /** Pitch classes, from 0 for C. */
  root: number;
  bass: number;
  /** Semitones above the root: the root, the third, the fifth, then any others. */
  intervals: number[];
}

export interface Pitch {
  letter: string;
  octaves: number;
  /** Semitones; null leaves it to the key signature. */
  accidental: number | null;
}

export interface Stroke extends Span {
  /** None for a rest. */
  pitches: Pitch[];
  isTied: boolean;
  isShort: boolean;
  isAccented: boolean;
}

export interface Hit extends Span {
  key: number;
  /** Scales the velocity. */
  force: number;
}

/** A tune has its own pitches; a figure takes them from the chord of the moment. */
export type Phrase = { ticks: number } & (
  { kind: 'tune' | 'figure'; strokes: Stroke[] } | { kind: 'beat'; hits: Hit[] }
);

export interface Part {
  name: string;
  channel: number;
  /** Null for the drums. */
  instrument: Instrument | null;
  decibels: number;
  /** From -100, left, to 100. */
  pan: number;
  /** The key round which its figures lie. */
  around: number;
}

/** Velocities at the start and at the end of a section. */
export type Dynamic = readonly [number, number];

export interface Entry {
  tick: number;
  phrase: Phrase;
  semitones: number;
}

export interface Line {
  part: Part;
  dynamic: Dynamic;
  entries: Entry[];
}

export interface Section {
  name: string;
  ticks: number;
  chords: Chord[];
  semitones: number;
  /** Quarters a minute. */
  tempo: number;
  lines: Line[];
}

export interface Score {
  title: string;
  metre: Metre;
  /** Semitones for each upper-case letter that is sharp or flat. */
  signature: Map<string, number>;
  /** The share of a quarter that its first eighth takes. */
  swing: number;
  /** The send to the reverberation, from 0 to 127. */
  room: number;
  decibels: number;
  parts: Part[];
  sections: Section[];
}
