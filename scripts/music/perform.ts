// Plays a score through: every note with its time, key and velocity.
import { Accompanist } from './figures';
import { keyOf, pitchClassOf } from './notation/notes';
import {
  TICKS_PER_QUARTER,
  type Chord,
  type Entry,
  type Line,
  type Metre,
  type Part,
  type Phrase,
  type Score,
  type Section,
  type Span,
  type Stroke,
} from './notation/score';

/** Added to the velocity. */
const STRESS = { bar: 4, beat: 0, between: -6, accent: 12 };
/** A melody swells as it rises: velocity for each semitone above its phrase's mean. */
const CONTOUR = 0.6;
const SHORT_SHARE = 0.5;
/** The breath before the next note. */
const GAP_TICKS = 12;

export interface PlayedNote extends Span {
  part: Part;
  key: number;
  velocity: number;
  kind: Phrase['kind'];
  isTied: boolean;
}

export interface Performance {
  score: Score;
  ticks: number;
  notes: PlayedNote[];
  chords: Chord[];
  sections: { section: Section; tick: number }[];
}

/** A note within its section, before the dynamics. */
type Draft = Omit<PlayedNote, 'part' | 'kind' | 'velocity'> & { force: number; stress: number };

/** Compound metres beat in dotted quarters. */
export function pulseTicksOf({ beats, beatValue }: Metre): number {
  return beatValue === 8 && beats % 3 === 0 ? 1.5 * TICKS_PER_QUARTER : TICKS_PER_QUARTER;
}

function stressOf(stroke: Stroke, metre: Metre): number {
  const place = stroke.tick % metre.barTicks;
  if (stroke.isAccented) {
    return STRESS.accent;
  }
  if (place === 0) {
    return STRESS.bar;
  }
  const isLong = stroke.ticks >= TICKS_PER_QUARTER;
  return isLong || place % pulseTicksOf(metre) === 0 ? STRESS.beat : STRESS.between;
}

function soundingTicksOf({ ticks, isTied, isShort }: Stroke): number {
  if (isTied) {
    return ticks;
  }
  return isShort ? Math.round(SHORT_SHARE * ticks) : ticks - GAP_TICKS;
}

function playTune(strokes: Stroke[], start: number, { signature, metre }: Score): Draft[] {
  const keys = strokes.flatMap(({ pitches }) => pitches.map((pitch) => keyOf(pitch, signature)));
  const mean = keys.reduce((sum, key) => sum + key, 0) / keys.length;
  return strokes.flatMap((stroke) =>
    stroke.pitches.map((pitch) => {
      const key = keyOf(pitch, signature);
      return {
        key,
        tick: start + stroke.tick,
        ticks: soundingTicksOf(stroke),
        isTied: stroke.isTied,
        force: 1,
        stress: stressOf(stroke, metre) + CONTOUR * (key - mean),
      };
    }),
  );
}

/** A long note moves with the chords under it. */
function playFigure(
  stroke: Stroke,
  start: number,
  chords: Chord[],
  accompanist: Accompanist,
  metre: Metre,
): Draft[] {
  const from = start + stroke.tick;
  const to = from + soundingTicksOf(stroke);
  return chords.flatMap((chord, index) => {
    const tick = Math.max(from, chord.tick);
    const end = Math.min(to, chord.tick + chord.ticks);
    if (end <= tick) {
      return [];
    }
    const keys = stroke.pitches.flatMap((pitch) => accompanist.keysOf(pitch, index));
    const isTied = stroke.isTied || end < to;
    const stress = stressOf(stroke, metre);
    return keys.map((key) => ({ key, tick, ticks: end - tick, isTied, force: 1, stress }));
  });
}

function draftsOf({ phrase, tick }: Entry, part: Part, section: Section, score: Score): Draft[] {
  if (phrase.kind === 'beat') {
    return phrase.hits.map((hit) => ({ ...hit, tick: tick + hit.tick, isTied: false, stress: 0 }));
  }
  if (phrase.kind === 'tune') {
    return playTune(phrase.strokes, tick, score);
  }
  // The section is transposed afterwards, and the part should stay in its register.
  const around = part.around - section.semitones;
  const accompanist = new Accompanist(phrase.strokes, section.chords, around, score.signature);
  return phrase.strokes.flatMap((stroke) =>
    playFigure(stroke, tick, section.chords, accompanist, score.metre),
  );
}

/** A tie holds a note on if the next one has the same key. */
function joinTies(notes: PlayedNote[]): PlayedNote[] {
  const joined: PlayedNote[] = [];
  const lastOfKey = new Map<number, PlayedNote>();
  for (const note of notes) {
    const last = lastOfKey.get(note.key);
    if (last?.isTied && last.tick + last.ticks === note.tick) {
      last.ticks += note.ticks;
      last.isTied = note.isTied;
    } else {
      joined.push(note);
      lastOfKey.set(note.key, note);
    }
  }
  return joined;
}

function playLine(line: Line, section: Section, start: number, score: Score): PlayedNote[] {
  const { part, dynamic } = line;
  const notes = line.entries.flatMap((entry) => {
    const { kind } = entry.phrase;
    const semitones = kind === 'beat' ? 0 : entry.semitones + section.semitones;
    return draftsOf(entry, part, section, score).map(({ force, stress, ...draft }) => {
      const level = dynamic[0] + ((dynamic[1] - dynamic[0]) * draft.tick) / section.ticks;
      const velocity = Math.min(127, Math.round(level * force + stress));
      return {
        ...draft,
        part,
        kind,
        velocity,
        key: draft.key + semitones,
        tick: start + draft.tick,
      };
    });
  });
  return joinTies(notes);
}

export function perform(score: Score): Performance {
  const performance: Performance = { score, ticks: 0, notes: [], chords: [], sections: [] };
  for (const section of score.sections) {
    const start = performance.ticks;
    performance.sections.push({ section, tick: start });
    performance.notes.push(
      ...section.lines.flatMap((line) => playLine(line, section, start, score)),
    );
    for (const chord of section.chords) {
      performance.chords.push({
        ...chord,
        tick: start + chord.tick,
        root: pitchClassOf(chord.root + section.semitones),
        bass: pitchClassOf(chord.bass + section.semitones),
      });
    }
    performance.ticks += section.ticks;
  }
  performance.notes.sort((one, other) => one.tick - other.tick);
  return performance;
}
