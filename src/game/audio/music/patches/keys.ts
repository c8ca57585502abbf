import { detuned, held, struck, type Instrument } from '../patch';

export const KEYS = {
  electricPiano: {
    program: 4,
    range: [36, 91],
    decibels: -0.5,
    pairs: [
      {
        cents: -3,
        pan: -0.25,
        shape: struck(3.6, 0.4),
        modulator: { ratio: 1, index: 1.35, shape: struck(6.24, 0.8) },
      },
      {
        gain: 0.5,
        cents: 4,
        pan: 0.35,
        shape: struck(2.2, 0.4),
        modulator: { ratio: 14, index: 0.45, shape: struck(0.84) },
      },
    ],
  },
  celesta: {
    program: 8,
    range: [60, 103],
    decibels: 0.5,
    room: 1.5,
    pairs: [
      { shape: struck(2.4), modulator: { ratio: 4, index: 0.6, shape: struck(1.68) } },
      {
        ratio: 2,
        gain: 0.2,
        cents: 4,
        pan: 0.2,
        shape: struck(0.9),
        modulator: { ratio: 7, index: 0.5, shape: struck(0.48) },
      },
    ],
  },
  musicBox: {
    program: 10,
    range: [60, 103],
    decibels: 0,
    room: 1.5,
    pairs: [
      { shape: struck(2.2), modulator: { ratio: 5.4, index: 0.8, shape: struck(1.2) } },
      {
        gain: 0.45,
        cents: 19,
        pan: 0.3,
        shape: struck(1.8),
        modulator: { ratio: 3, index: 0.4, shape: struck(1.92) },
      },
    ],
  },
  vibraphone: {
    program: 11,
    range: [53, 89],
    decibels: -1.5,
    room: 1.2,
    pairs: [
      { shape: struck(4, 1.1), modulator: { ratio: 3, index: 0.55, shape: struck(2.88) } },
      {
        gain: 0.4,
        cents: 13,
        pan: 0.3,
        shape: struck(3.2, 1.1),
        modulator: { ratio: 9, index: 0.35, shape: struck(0.6) },
      },
    ],
  },
  marimba: {
    program: 12,
    range: [45, 91],
    decibels: 4.5,
    pairs: [
      { shape: struck(0.9), modulator: { ratio: 3, index: 1.2, shape: struck(0.38) } },
      {
        ratio: 4,
        gain: 0.18,
        shape: struck(0.2),
        modulator: { ratio: 6, index: 0.7, shape: struck(0.14) },
      },
    ],
  },
  bells: {
    program: 14,
    range: [48, 84],
    decibels: -3.5,
    room: 1.6,
    pairs: [
      { shape: struck(5), modulator: { ratio: 3.5, index: 1.5, shape: struck(9.6) } },
      {
        gain: 0.6,
        cents: 5,
        pan: 0.3,
        shape: struck(4),
        modulator: { ratio: 2, index: 0.7, shape: struck(7.2) },
      },
    ],
  },
  timpani: {
    program: 47,
    range: [33, 57],
    decibels: 1.5,
    pairs: [
      { shape: struck(1.7), modulator: { ratio: 1.5, index: 0.9, shape: struck(1.2) } },
      {
        ratio: 1.98,
        gain: 0.45,
        shape: struck(1),
        modulator: { ratio: 0.99, index: 0.7, shape: struck(0.96) },
      },
    ],
    noise: { hertz: 350, resonance: 0.8, gain: 2.2, shape: struck(0.12) },
    scoop: { cents: 60, seconds: 0.04 },
  },
  steelDrum: {
    program: 114,
    range: [55, 89],
    decibels: 3,
    pairs: [
      {
        shape: struck(1.4),
        modulator: {
          ratio: 2,
          index: 1.1,
          shape: { attack: 0.025, decay: 0.9, sustain: 0, release: 0.9 },
        },
      },
      {
        ratio: 2,
        gain: 0.55,
        cents: 11,
        pan: 0.2,
        shape: struck(0.9),
        modulator: { ratio: 1, index: 0.9, shape: struck(1.2) },
      },
    ],
    scoop: { cents: 20, seconds: 0.02 },
  },
  synthBass: {
    program: 38,
    range: [24, 60],
    decibels: -3,
    room: 0.15,
    pairs: [
      {
        shape: held(0.004, 0.12, 0.7),
        modulator: {
          ratio: 1,
          index: 1.5,
          feedback: 0.9,
          heard: 0.5,
          shape: { attack: 0.002, decay: 0.6, sustain: 0.55, release: 0.3 },
        },
      },
      {
        gain: 0.3,
        cents: 7,
        shape: held(0.004, 0.12, 0.7),
        modulator: { ratio: 2, index: 0.7, shape: struck(1.2) },
      },
    ],
  },
  warmPad: {
    program: 89,
    range: [36, 88],
    decibels: -8,
    room: 1.4,
    pairs: detuned(
      {
        shape: held(0.5, 1.4, 1),
        modulator: { ratio: 1, index: 1.5, feedback: 1.1, heard: 0.5, shape: held(1.4, 3, 0.8) },
      },
      9,
      0.7,
    ),
    vibrato: { hertz: 0.5, cents: 6 },
  },
  glass: {
    program: 92,
    range: [48, 100],
    decibels: -4,
    room: 1.8,
    pairs: [
      {
        cents: -5,
        pan: -0.5,
        shape: held(0.45, 1.5, 0.9),
        modulator: { ratio: 3, index: 0.5, shape: held(1.3, 3) },
      },
      {
        ratio: 2,
        gain: 0.35,
        cents: 8,
        pan: 0.6,
        shape: held(0.8, 1.5, 0.9),
        modulator: { ratio: 5, index: 0.4, shape: held(1.8, 3) },
      },
    ],
    vibrato: { hertz: 0.7, cents: 7 },
  },
} satisfies Record<string, Instrument>;
