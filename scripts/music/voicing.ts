// Spreads a row of chords over three or four voices, each moving as little as it can.
import { pitchClassesOf } from './notation/chords';
import { pitchClassOf } from './notation/notes';
import type { Chord } from './notation/score';

/** Semitones either side of a part's middle. */
const REACH = 10;
const BASS_REACH = 8;
/** What each fault costs, against one semitone of movement in one voice. */
const COSTS = { parallel: 9, semitone: 7, doubledThird: 3, lowSecond: 4, gap: 2, drift: 0.9 };
const WIDEST_GAP = 7;
/** Seconds are muddy below this key. */
const LOW_KEY = 55;

/** Keys, from the lowest up. */
export type Voicing = number[];

function keysAround(middle: number, reach: number): number[] {
  return Array.from({ length: 2 * reach + 1 }, (_, index) => middle - reach + index);
}

function combinations(keys: number[], count: number): Voicing[] {
  if (count === 0) {
    return [[]];
  }
  return keys.flatMap((key, index) =>
    combinations(keys.slice(index + 1), count - 1).map((above) => [key, ...above]),
  );
}

/** The bass has the root, so that is the first to go; then the fifth. */
function essentialsOf(chord: Chord, voices: number): number[] {
  const [root, third, fifth, ...colours] = pitchClassesOf(chord);
  return [...new Set([third, ...colours, fifth, root])].slice(0, voices);
}

function voicingsOf(chord: Chord, around: number, voices: number): Voicing[] {
  const classes = pitchClassesOf(chord);
  const essentials = essentialsOf(chord, voices);
  const reach = new Set(classes).size < 3 ? 12 : REACH;
  const keys = keysAround(around, reach);
  const members = keys.filter((key) => classes.includes(pitchClassOf(key)));
  return combinations(members, voices).filter((voicing) =>
    essentials.every((essential) => voicing.some((key) => pitchClassOf(key) === essential)),
  );
}

function costOfSpacing(voicing: Voicing, chord: Chord, around: number): number {
  const middle = voicing.reduce((sum, key) => sum + key, 0) / voicing.length;
  const third = pitchClassesOf(chord)[1];
  const thirds = voicing.filter((key) => pitchClassOf(key) === third).length;
  let cost = COSTS.drift * Math.abs(middle - around) + COSTS.doubledThird * (thirds - 1);
  for (let voice = 1; voice < voicing.length; voice++) {
    const gap = voicing[voice] - voicing[voice - 1];
    cost += gap === 1 || voicing[voice] - voicing[0] === 13 ? COSTS.semitone : 0;
    cost += gap <= 2 && voicing[voice] < LOW_KEY ? COSTS.lowSecond : 0;
    cost += COSTS.gap * Math.max(0, gap - WIDEST_GAP);
  }
  return cost;
}

/** Parallel fifths and octaves. */
function parallelsBetween(from: Voicing, to: Voicing): number {
  let count = 0;
  for (let high = 1; high < from.length; high++) {
    for (let low = 0; low < high; low++) {
      const interval = from[high] - from[low];
      const isPerfect = interval % 12 === 0 || interval % 12 === 7;
      count += Number(isPerfect && to[low] !== from[low] && to[high] - to[low] === interval);
    }
  }
  return count;
}

function costOfMoving(from: Voicing, to: Voicing): number {
  const movement = to.reduce((sum, key, voice) => sum + Math.abs(key - from[voice]), 0);
  return movement + COSTS.parallel * parallelsBetween(from, to);
}

/** The cheapest way through the whole row, found chord by chord. */
function lead(
  chords: Chord[],
  choicesFor: (chord: Chord) => Voicing[],
  costOf: (voicing: Voicing, chord: Chord) => number,
): Voicing[] {
  let paths = [{ cost: 0, voicings: [] as Voicing[] }];
  for (const chord of chords) {
    const before = paths;
    paths = choicesFor(chord).map((voicing) => {
      const costs = before.map(
        ({ cost, voicings }) => cost + costOfMoving(voicings.at(-1) ?? voicing, voicing),
      );
      const least = Math.min(...costs);
      return {
        cost: least + costOf(voicing, chord),
        voicings: [...before[costs.indexOf(least)].voicings, voicing],
      };
    });
  }
  return paths.reduce((best, path) => (path.cost < best.cost ? path : best)).voicings;
}

export function leadVoices(chords: Chord[], around: number, voices: number): Voicing[] {
  return lead(
    chords,
    (chord) => voicingsOf(chord, around, voices),
    (voicing, chord) => costOfSpacing(voicing, chord, around),
  );
}

/** Picks each bass note's octave, so that a line that moves by step is not broken. */
export function leadBass(chords: Chord[], around: number): number[] {
  const keys = keysAround(around, BASS_REACH);
  return lead(
    chords,
    (chord) => keys.filter((key) => pitchClassOf(key) === chord.bass).map((key) => [key]),
    ([key]) => COSTS.drift * Math.abs(key - around),
  ).flat();
}
