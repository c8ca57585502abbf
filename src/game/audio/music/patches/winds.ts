import { detuned, held, struck, type Instrument } from '../patch';

export const WINDS = {
  organ: {
    program: 19,
    range: [24, 91],
    decibels: -1.5,
    room: 1.4,
    pairs: [
      {
        pan: -0.25,
        shape: held(0.05, 0.6, 1),
        modulator: { ratio: 2, index: 0.9, feedback: 0.5, heard: 0.45, shape: held(0.04, 1.5, 1) },
      },
      {
        ratio: 2,
        gain: 0.5,
        cents: 5,
        pan: 0.35,
        shape: held(0.07, 0.6, 1),
        modulator: { ratio: 4, index: 0.8, heard: 0.4, shape: held(0.05, 1.5, 1) },
      },
    ],
  },
  concertina: {
    program: 21,
    range: [48, 88],
    decibels: -0.5,
    pairs: detuned(
      {
        shape: held(0.035, 0.16, 0.9),
        modulator: {
          ratio: 2,
          index: 0.9,
          feedback: 0.75,
          heard: 0.3,
          shape: held(0.03, 0.5, 0.9),
        },
      },
      8,
      0.2,
    ),
  },
  saxophone: {
    program: 65,
    range: [46, 82],
    decibels: -3,
    pairs: [
      {
        shape: held(0.03, 0.18),
        modulator: { ratio: 1, index: 2.2, feedback: 0.9, heard: 0.6, shape: held(0.04, 0.5) },
      },
      {
        formantHertz: 1500,
        gain: 0.3,
        shape: held(0.04, 0.16),
        modulator: { ratio: 1, index: 1.5, shape: held(0.05, 0.5) },
      },
    ],
    noise: { hertz: 2400, resonance: 1, gain: 0.12, shape: held(0.02, 0.15, 0.5) },
    vibrato: { hertz: 5.2, cents: 18 },
    scoop: { cents: -70, seconds: 0.035 },
  },
  oboe: {
    program: 68,
    range: [58, 89],
    decibels: -4.5,
    pairs: [
      {
        shape: held(0.035, 0.2, 0.9),
        modulator: { ratio: 1, index: 1.7, feedback: 0.8, shape: held(0.03, 0.6) },
      },
      {
        formantHertz: 1500,
        gain: 0.75,
        shape: held(0.04, 0.2, 0.9),
        modulator: { ratio: 1, index: 1.1, shape: held(0.04, 0.6) },
      },
    ],
    vibrato: { hertz: 5.5, cents: 12 },
  },
  bassoon: {
    program: 70,
    range: [34, 70],
    decibels: -3,
    pairs: [
      {
        gain: 0.7,
        shape: held(0.03, 0.18),
        modulator: { ratio: 1, index: 0.8, feedback: 0.6, shape: held(0.03, 0.5) },
      },
      {
        formantHertz: 480,
        shape: held(0.03, 0.18),
        modulator: { ratio: 1, index: 1, shape: held(0.04, 0.5) },
      },
    ],
    vibrato: { hertz: 5, cents: 6 },
  },
  clarinet: {
    program: 71,
    range: [38, 88],
    decibels: 1.5,
    pairs: [
      {
        shape: held(0.04, 0.2, 0.9),
        modulator: { ratio: 2, index: 1.15, feedback: 0.6, shape: held(0.05, 0.6, 0.85) },
      },
      {
        gain: 0.2,
        cents: 2,
        shape: held(0.05, 0.2),
        modulator: { ratio: 1, index: 0.5, shape: held(0.05, 0.6) },
      },
    ],
    vibrato: { hertz: 5, cents: 5 },
  },
  flute: {
    program: 73,
    range: [59, 96],
    decibels: -3,
    room: 1.2,
    pairs: [
      {
        shape: held(0.055, 0.26, 0.88),
        modulator: { ratio: 1, index: 0.75, feedback: 0.4, shape: held(0.03, 0.7, 0.7) },
      },
      {
        ratio: 2,
        gain: 0.14,
        shape: struck(0.25, 0.15),
        modulator: { ratio: 1, index: 0.8, shape: struck(0.2) },
      },
    ],
    noise: { hertz: 2300, resonance: 1.4, gain: 0.14, shape: held(0.025, 0.2, 0.35) },
    vibrato: { hertz: 5.2, cents: 14 },
  },
  theremin: {
    program: 79,
    range: [48, 93],
    decibels: -3.5,
    room: 1.6,
    pairs: [
      {
        shape: held(0.14, 0.6, 0.95),
        modulator: { ratio: 1, index: 0.55, feedback: 0.5, shape: held(0.2, 1.5) },
      },
    ],
    vibrato: { hertz: 5.9, cents: 36 },
    scoop: { cents: -170, seconds: 0.07 },
  },
  choir: {
    program: 52,
    range: [43, 84],
    decibels: -4,
    room: 1.6,
    pairs: [
      {
        cents: -5,
        pan: -0.35,
        shape: held(0.28, 0.9, 0.95),
        modulator: { ratio: 1, index: 0.6, shape: held(0.3, 2) },
      },
      {
        formantHertz: 950,
        gain: 0.55,
        cents: 7,
        pan: 0.45,
        shape: held(0.34, 0.9, 0.95),
        modulator: { ratio: 1, index: 1.1, feedback: 0.6, shape: held(0.3, 2) },
      },
    ],
    vibrato: { hertz: 5, cents: 15 },
  },
} satisfies Record<string, Instrument>;
