import { detuned, held, struck, type Instrument } from '../patch';

export const STRINGS = {
  fiddle: {
    program: 40,
    range: [55, 93],
    decibels: -5,
    pairs: [
      {
        shape: held(0.05, 0.26, 0.88),
        modulator: {
          ratio: 1,
          index: 1.6,
          feedback: 1.2,
          heard: 0.5,
          shape: held(0.03, 0.9, 0.95),
        },
      },
      {
        formantHertz: 2600,
        gain: 0.2,
        shape: held(0.07, 0.24),
        modulator: { ratio: 1, index: 1.4, shape: held(0.05, 0.8) },
      },
    ],
    vibrato: { hertz: 5.8, cents: 17 },
    scoop: { cents: -18, seconds: 0.04 },
  },
  cello: {
    program: 42,
    range: [28, 76],
    decibels: -6,
    pairs: detuned(
      {
        shape: held(0.06, 0.4, 0.9),
        modulator: {
          ratio: 1,
          index: 1.3,
          feedback: 1,
          heard: 0.5,
          shape: held(0.04, 1.4, 0.95),
        },
      },
      6,
      0.2,
    ),
    vibrato: { hertz: 5.2, cents: 12 },
  },
  pizzicato: {
    program: 45,
    range: [28, 88],
    decibels: 3.5,
    room: 1.2,
    pairs: detuned(
      {
        shape: struck(0.75),
        modulator: { ratio: 1, index: 1.7, feedback: 0.7, shape: struck(0.96) },
      },
      7,
      0.3,
    ),
  },
  harp: {
    program: 46,
    range: [28, 96],
    decibels: 0,
    room: 1.2,
    pairs: [
      {
        shape: struck(2.4),
        modulator: { ratio: 1, index: 1.15, feedback: 0.4, shape: struck(2.64) },
      },
      {
        gain: 0.25,
        cents: 4,
        pan: 0.2,
        shape: struck(0.6),
        modulator: { ratio: 3, index: 0.9, shape: struck(0.6) },
      },
    ],
  },
  strings: {
    program: 48,
    range: [36, 96],
    decibels: -7,
    room: 1.3,
    pairs: detuned(
      {
        shape: held(0.16, 0.75, 0.95),
        modulator: { ratio: 1, index: 1.3, feedback: 1.1, heard: 0.5, shape: held(0.08, 3, 0.95) },
      },
      10,
      0.6,
    ),
    vibrato: { hertz: 5.4, cents: 11 },
  },
  spiccato: {
    program: 50,
    range: [31, 91],
    decibels: -4,
    pairs: detuned(
      {
        shape: held(0.012, 0.22, 0.5),
        modulator: {
          ratio: 1,
          index: 1.5,
          feedback: 1.2,
          heard: 0.5,
          shape: held(0.008, 0.7, 0.85),
        },
      },
      9,
      0.4,
    ),
  },
  guitar: {
    program: 24,
    range: [40, 84],
    decibels: 1.5,
    pairs: [
      {
        shape: struck(2.2, 0.5),
        modulator: { ratio: 1, index: 1.5, feedback: 0.6, shape: struck(3.6) },
      },
      {
        gain: 0.3,
        cents: 3,
        shape: struck(0.45, 0.3),
        modulator: { ratio: 4, index: 1.1, shape: struck(0.48) },
      },
    ],
  },
  twang: {
    program: 27,
    range: [40, 84],
    decibels: 0,
    room: 1.5,
    pairs: [
      {
        shape: struck(3.4, 0.35),
        modulator: { ratio: 1, index: 2.4, feedback: 0.9, heard: 0.3, shape: struck(9.6, 1) },
      },
      {
        gain: 0.5,
        cents: 6,
        pan: 0.2,
        shape: struck(1.8, 0.3),
        modulator: { ratio: 3, index: 2, shape: struck(2.88) },
      },
    ],
    vibrato: { hertz: 6, cents: 13 },
    scoop: { cents: 28, seconds: 0.035 },
  },
  uprightBass: {
    program: 32,
    range: [26, 60],
    decibels: 3,
    room: 0.3,
    pairs: [
      {
        shape: struck(2.8, 0.22),
        modulator: { ratio: 1, index: 1.15, feedback: 0.5, shape: struck(5.28, 0.6) },
      },
      {
        ratio: 2,
        gain: 0.35,
        shape: struck(0.5, 0.15),
        modulator: { ratio: 1, index: 1, shape: struck(0.6) },
      },
    ],
    scoop: { cents: 25, seconds: 0.025 },
  },
  electricBass: {
    program: 33,
    range: [26, 62],
    decibels: 1.5,
    room: 0.15,
    pairs: [
      {
        shape: struck(4, 0.12),
        modulator: { ratio: 1, index: 1.35, feedback: 0.7, shape: struck(7.2, 0.5) },
      },
      {
        gain: 0.35,
        shape: struck(0.3, 0.1),
        modulator: { ratio: 5, index: 0.9, shape: struck(0.36) },
      },
    ],
  },
} satisfies Record<string, Instrument>;
