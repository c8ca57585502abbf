import { detuned, held, type Instrument } from '../patch';

export const BRASS = {
  trumpet: {
    program: 56,
    range: [54, 86],
    decibels: -1,
    pairs: [
      {
        shape: held(0.025, 0.22),
        modulator: {
          ratio: 1,
          index: 2.7,
          feedback: 0.95,
          heard: 0.35,
          shape: held(0.05, 0.5, 0.75),
        },
      },
      {
        formantHertz: 1400,
        gain: 0.22,
        cents: 3,
        shape: held(0.04, 0.2),
        modulator: { ratio: 1, index: 1.2, shape: held(0.06, 0.4) },
      },
    ],
    vibrato: { hertz: 5.4, cents: 11 },
    scoop: { cents: -45, seconds: 0.025 },
  },
  trombone: {
    program: 57,
    range: [34, 72],
    decibels: -2.5,
    pairs: detuned(
      {
        shape: held(0.035, 0.28),
        modulator: {
          ratio: 1,
          index: 2.05,
          feedback: 0.9,
          heard: 0.45,
          shape: held(0.075, 0.6, 0.68),
        },
      },
      6,
      0.2,
    ),
    scoop: { cents: -40, seconds: 0.035 },
  },
  tuba: {
    program: 58,
    range: [26, 58],
    decibels: -1.5,
    room: 0.5,
    pairs: [
      {
        shape: held(0.03, 0.28),
        modulator: {
          ratio: 1,
          index: 1.2,
          feedback: 0.7,
          heard: 0.4,
          shape: held(0.05, 0.5, 0.7),
        },
      },
    ],
    scoop: { cents: -30, seconds: 0.03 },
  },
  mutedTrumpet: {
    program: 59,
    range: [54, 86],
    decibels: -4,
    pairs: [
      {
        formantHertz: 1700,
        shape: held(0.02, 0.2),
        modulator: { ratio: 1, index: 1.9, feedback: 0.5, shape: held(0.04, 0.5) },
      },
      {
        gain: 0.6,
        shape: held(0.02, 0.2),
        modulator: { ratio: 1, index: 1.2, shape: held(0.03, 0.4) },
      },
    ],
    vibrato: { hertz: 5.6, cents: 14 },
    scoop: { cents: -60, seconds: 0.03 },
  },
  horn: {
    program: 60,
    range: [41, 79],
    decibels: -5.5,
    room: 1.3,
    pairs: detuned(
      {
        shape: held(0.055, 0.45, 0.88),
        modulator: { ratio: 1, index: 1.35, feedback: 0.75, heard: 0.45, shape: held(0.09, 0.9) },
      },
      5,
      0.25,
    ),
    vibrato: { hertz: 4.8, cents: 4 },
    scoop: { cents: -25, seconds: 0.04 },
  },
  brass: {
    program: 61,
    range: [43, 86],
    decibels: -4,
    pairs: detuned(
      {
        shape: held(0.018, 0.25, 0.7),
        modulator: {
          ratio: 1,
          index: 2.5,
          feedback: 1.1,
          heard: 0.6,
          shape: held(0.04, 0.5, 0.62),
        },
      },
      9,
      0.45,
    ),
    scoop: { cents: -40, seconds: 0.022 },
  },
} satisfies Record<string, Instrument>;
