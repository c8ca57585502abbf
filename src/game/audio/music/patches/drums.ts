import { struck, type Drum } from '../patch';

const TOM = {
  pairs: [{ shape: struck(0.6), modulator: { ratio: 1.5, index: 1, shape: struck(0.2) } }],
  noise: { hertz: 900, resonance: 0.7, gain: 1, shape: struck(0.07) },
  scoop: { cents: 600, seconds: 0.04 },
};

const SKIN = {
  pairs: [{ shape: struck(0.26), modulator: { ratio: 1.7, index: 0.8, shape: struck(0.07) } }],
  noise: { hertz: 1800, resonance: 1, gain: 0.7, shape: struck(0.03) },
  scoop: { cents: 220, seconds: 0.012 },
};

/** A cymbal rolled with soft sticks: it grows for as long as its key is down. */
const SWELL = { attack: 1.6, decay: 2.2, sustain: 0, release: 2.2 };

export const DRUMS = {
  bassDrum: {
    key: 35,
    hertz: 52,
    pan: 0,
    decibels: 6,
    room: 0.9,
    pairs: [{ shape: struck(1.3), modulator: { ratio: 1.6, index: 1.4, shape: struck(0.5) } }],
    noise: { hertz: 220, resonance: 0.7, gain: 2.5, shape: struck(0.3) },
    scoop: { cents: 700, seconds: 0.035 },
  },
  kick: {
    key: 36,
    hertz: 56,
    pan: 0,
    decibels: 8,
    room: 0.12,
    pairs: [{ shape: struck(0.34), modulator: { ratio: 1, index: 1.3, shape: struck(0.12) } }],
    noise: { hertz: 2200, resonance: 0.7, gain: 0.35, shape: struck(0.025) },
    scoop: { cents: 1900, seconds: 0.018 },
  },
  rim: {
    key: 37,
    hertz: 470,
    pan: -0.15,
    decibels: 2,
    pairs: [{ shape: struck(0.08), modulator: { ratio: 3.4, index: 1.6, shape: struck(0.06) } }],
    noise: { hertz: 2600, resonance: 1.5, gain: 1, shape: struck(0.04) },
  },
  snare: {
    key: 38,
    hertz: 188,
    pan: -0.1,
    decibels: 2,
    room: 0.8,
    pairs: [
      {
        gain: 0.75,
        shape: struck(0.17),
        modulator: { ratio: 1.62, index: 1.1, shape: struck(0.12) },
      },
    ],
    noise: { hertz: 3600, resonance: 0.5, gain: 1.7, shape: struck(0.26) },
    scoop: { cents: 450, seconds: 0.012 },
  },
  brush: {
    key: 40,
    hertz: 200,
    pan: -0.15,
    decibels: -2.5,
    pairs: [
      { gain: 0.2, shape: struck(0.1), modulator: { ratio: 1.62, index: 0.6, shape: struck(0.1) } },
    ],
    noise: {
      hertz: 3800,
      resonance: 0.6,
      gain: 1.5,
      shape: { attack: 0.008, decay: 0.26, sustain: 0, release: 0.26 },
    },
  },
  lowTom: { ...TOM, key: 41, hertz: 82, pan: 0.35, decibels: 4.5 },
  midTom: { ...TOM, key: 45, hertz: 114, pan: 0, decibels: 3.5 },
  highTom: { ...TOM, key: 48, hertz: 156, pan: -0.35, decibels: 2.5 },
  hat: {
    key: 42,
    hertz: 3100,
    pan: 0.35,
    decibels: -2,
    room: 0.3,
    pairs: [
      {
        ratio: 2.3,
        gain: 0.15,
        shape: struck(0.06),
        modulator: { ratio: 1.41, index: 3, shape: struck(0.2) },
      },
    ],
    noise: { hertz: 9500, resonance: 1.1, gain: 1.5, shape: struck(0.08) },
  },
  crash: {
    key: 49,
    hertz: 587,
    pan: -0.3,
    decibels: -5.5,
    pairs: [
      {
        ratio: 7.3,
        gain: 0.25,
        pan: 0.5,
        shape: struck(1.8),
        modulator: { ratio: 2.76, index: 7, feedback: 1.2, shape: struck(9) },
      },
    ],
    noise: { hertz: 6500, resonance: 0.6, gain: 1.5, shape: struck(2.6) },
  },
  ride: {
    key: 51,
    hertz: 811,
    pan: 0.4,
    decibels: -7,
    room: 0.5,
    pairs: [
      {
        ratio: 6.1,
        gain: 0.35,
        shape: struck(1.1),
        modulator: { ratio: 1.83, index: 3.5, feedback: 0.9, shape: struck(5) },
      },
    ],
    noise: { hertz: 8500, resonance: 1.4, gain: 1, shape: struck(0.9) },
  },
  gong: {
    key: 52,
    hertz: 73,
    pan: 0.15,
    decibels: 0,
    room: 1.4,
    pairs: [
      { shape: struck(5.5), modulator: { ratio: 1.41, index: 2, feedback: 0.6, shape: struck(6) } },
      {
        ratio: 5.3,
        gain: 0.4,
        pan: -0.4,
        shape: { attack: 0.25, decay: 4.5, sustain: 0, release: 4.5 },
        modulator: { ratio: 2.76, index: 4.5, feedback: 0.9, shape: struck(9) },
      },
    ],
    scoop: { cents: 60, seconds: 0.5 },
  },
  tambourine: {
    key: 54,
    hertz: 2600,
    pan: -0.4,
    decibels: -3.5,
    pairs: [
      {
        ratio: 2.4,
        gain: 0.3,
        shape: struck(0.18),
        modulator: { ratio: 1.27, index: 2.5, shape: struck(0.6) },
      },
    ],
    noise: { hertz: 7800, resonance: 2.2, gain: 2, shape: struck(0.22) },
  },
  anvil: {
    key: 56,
    hertz: 690,
    pan: 0.25,
    decibels: -4,
    room: 1.3,
    pairs: [
      { shape: struck(0.55), modulator: { ratio: 2.76, index: 1.9, shape: struck(0.6) } },
      {
        ratio: 4.1,
        gain: 0.4,
        shape: struck(0.3),
        modulator: { ratio: 1.41, index: 1.5, shape: struck(0.3) },
      },
    ],
    noise: { hertz: 4000, resonance: 1, gain: 0.8, shape: struck(0.03) },
  },
  swell: {
    key: 57,
    hertz: 587,
    pan: 0.2,
    decibels: -10.5,
    room: 1.3,
    pairs: [
      {
        ratio: 7.3,
        gain: 0.15,
        pan: -0.5,
        shape: SWELL,
        modulator: { ratio: 2.76, index: 7, feedback: 1.2, shape: struck(30) },
      },
    ],
    noise: { hertz: 5500, resonance: 0.6, gain: 1.5, shape: SWELL },
  },
  bongo: { ...SKIN, key: 60, hertz: 410, pan: -0.45, decibels: 0.5 },
  highConga: { ...SKIN, key: 63, hertz: 290, pan: 0.4, decibels: 1.5 },
  lowConga: { ...SKIN, key: 64, hertz: 205, pan: 0.25, decibels: 2 },
  shaker: {
    key: 70,
    hertz: 1000,
    pan: -0.45,
    decibels: -6.5,
    room: 0.5,
    pairs: [],
    noise: {
      hertz: 7000,
      resonance: 1.6,
      gain: 2,
      shape: { attack: 0.014, decay: 0.1, sustain: 0, release: 0.1 },
    },
  },
  claves: {
    key: 75,
    hertz: 2250,
    pan: 0.45,
    decibels: -3,
    room: 1.3,
    pairs: [{ shape: struck(0.1), modulator: { ratio: 1.5, index: 0.3, shape: struck(0.03) } }],
  },
  block: {
    key: 76,
    hertz: 830,
    pan: -0.35,
    decibels: 1,
    room: 1.2,
    pairs: [{ shape: struck(0.1), modulator: { ratio: 2.3, index: 0.9, shape: struck(0.04) } }],
    scoop: { cents: 150, seconds: 0.006 },
  },
  triangle: {
    key: 81,
    hertz: 1480,
    pan: 0.45,
    decibels: -15,
    room: 1.2,
    pairs: [
      { ratio: 3.1, shape: struck(1.6), modulator: { ratio: 2.76, index: 1.1, shape: struck(4) } },
    ],
  },
} satisfies Record<string, Drum>;
