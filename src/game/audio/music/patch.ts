// Instruments as data. A patch is one or two pairs of operators, and perhaps a band of noise.

/** Times are in seconds; a decay or a release is the time to fall by 60 dB. */
export interface Shape {
  attack: number;
  decay: number;
  /** From 0 to 1. */
  sustain: number;
  release: number;
}

interface Modulator {
  /** Of the note's frequency. */
  ratio: number;
  /** Radians, at middle C and a velocity of 100. */
  index: number;
  /** Radians. At about 1.2 the modulator is a sawtooth. */
  feedback?: number;
  /** How much of the modulator is also heard directly. */
  heard?: number;
  shape: Shape;
}

export interface Pair {
  /** Of the note's frequency; 1 by default. */
  ratio?: number;
  /** In place of a ratio: the carrier takes the harmonic nearest to this, like a body's resonance. */
  formantHertz?: number;
  /** Linear; 1 by default. */
  gain?: number;
  cents?: number;
  /** Added to the channel's, which runs from -1 to 1. */
  pan?: number;
  shape: Shape;
  modulator: Modulator;
}

export interface NoiseBand {
  hertz: number;
  /** The filter's Q. */
  resonance: number;
  gain: number;
  shape: Shape;
}

export interface Patch {
  decibels: number;
  /** Scales the channel's send to the reverberation; 1 by default. */
  room?: number;
  pairs: readonly Pair[];
  noise?: NoiseBand;
  /** It sets in gradually, as a player's does. */
  vibrato?: { hertz: number; cents: number };
  /** The note starts this far off its pitch, and the gap falls by a factor of e in `seconds`. */
  scoop?: { cents: number; seconds: number };
}

export interface Instrument extends Patch {
  /** General MIDI, counted from 0. */
  program: number;
  /** The lowest and highest key at which it sounds like itself. */
  range: readonly [number, number];
}

export interface Drum extends Patch {
  /** Its General MIDI key on the drum channel. */
  key: number;
  hertz: number;
  pan: number;
}

/** Blown or bowed: sounds for as long as the key is down. */
export function held(attack: number, release: number, sustain = 0.8): Shape {
  return { attack, decay: 2.5, sustain, release };
}

/** Plucked or hit: dies away, and by default rings on when the key is let go. */
export function struck(decay: number, release = decay): Shape {
  return { attack: 0.001, decay, sustain: 0, release };
}

/** Two players, a little apart in pitch and place. Unequal, so that they never cancel in mono. */
export function detuned(pair: Pair, cents: number, spread: number): Pair[] {
  return [
    { ...pair, cents: -0.6 * cents, pan: -0.6 * spread },
    { ...pair, cents, pan: spread, gain: 0.6 * (pair.gain ?? 1) },
  ];
}
