// Finds the keys that a figure's letters stand for under each chord.
import { pitchClassesOf } from './notation/chords';
import { keyOf, pitchClassOf, SEMITONES } from './notation/notes';
import type { Chord, Pitch, Stroke } from './notation/score';
import { leadBass, leadVoices, type Voicing } from './voicing';

const VOICE_LETTERS = 'abcd';

function above(pitchClass: number, key: number): number {
  return key + 1 + pitchClassOf(pitchClass - key - 1);
}

/** One figure, as one part plays it over one row of chords. */
export class Accompanist {
  readonly #chords: Chord[];
  readonly #basses: number[];
  readonly #scale: number[];
  readonly #voicings: Voicing[];

  constructor(strokes: Stroke[], chords: Chord[], around: number, signature: Map<string, number>) {
    const needsFour = strokes.some(({ pitches }) => pitches.some(({ letter }) => letter === 'd'));
    this.#chords = chords;
    this.#basses = leadBass(chords, around);
    this.#voicings = leadVoices(chords, around, needsFour ? 4 : 3);
    this.#scale = Object.keys(SEMITONES).map((letter) =>
      pitchClassOf(keyOf({ letter, octaves: 0, accidental: null }, signature)),
    );
  }

  keysOf(pitch: Pitch, chordIndex: number): number[] {
    const shift = 12 * pitch.octaves + (pitch.accidental ?? 0);
    return this.#plainKeysOf(pitch.letter, chordIndex).map((key) => key + shift);
  }

  #plainKeysOf(letter: string, chordIndex: number): number[] {
    const chord = this.#chords[chordIndex];
    const bass = this.#basses[chordIndex];
    const [root, third, fifth, seventh = root] = pitchClassesOf(chord);
    // In an inversion the bass has taken one of them, and the root stands in for it.
    const member = (pitchClass: number) =>
      above(pitchClass === chord.bass ? root : pitchClass, bass);
    switch (letter) {
      case 'r':
        return [bass];
      case 't':
        return [member(third)];
      case 'f':
        return [member(fifth)];
      case 's':
        return [member(seventh)];
      case 'n':
        return [this.#approach(chordIndex, bass)];
      case 'x':
        return this.#voicings[chordIndex];
      default:
        return [this.#voicings[chordIndex][VOICE_LETTERS.indexOf(letter)]];
    }
  }

  /** A step from the next bass note: a note of this chord, or else of the key if it does not grate. */
  #approach(chordIndex: number, bass: number): number {
    const classes = pitchClassesOf(this.#chords[chordIndex]);
    const goal = this.#basses[(chordIndex + 1) % this.#basses.length];
    const side = bass > goal ? 1 : -1;
    const steps = [1, 2, -1, -2].map((step) => goal + side * step).filter((key) => key !== bass);
    const isMember = (key: number) => classes.includes(pitchClassOf(key));
    const isSmooth = (key: number) => this.#scale.includes(pitchClassOf(key)) && !isMember(key - 1);
    return steps.find(isMember) ?? steps.find(isSmooth) ?? bass;
  }
}
