// Diving, coming up and mending the boat.
import type { Recipe } from '../../../../audio/recipe';
import { band, bell, bubbles, clang, lowpass, narrowBand, thump, tick } from './parts';

export const CREW_SOUNDS = {
  diveKlaxon: {
    decibels: -9,
    room: 0.35,
    drive: 2,
    gapSeconds: 1.6,
    priority: 2,
    layers: [
      {
        wave: 'sawtooth',
        hertz: 130,
        toHertz: 294,
        glideSeconds: 0.2,
        gain: 0.6,
        filter: { type: 'bandpass', hertz: 550, toHertz: 1150, resonance: 2.5 },
        attackSeconds: 0.04,
        holdSeconds: 0.42,
        decaySeconds: 0.2,
        repeat: { count: 2, everySeconds: 0.75 },
      },
      {
        wave: 'square',
        hertz: 65,
        toHertz: 146,
        glideSeconds: 0.2,
        gain: 0.14,
        filter: lowpass(800),
        attackSeconds: 0.04,
        holdSeconds: 0.42,
        decaySeconds: 0.2,
        repeat: { count: 2, everySeconds: 0.75 },
      },
    ],
  },
  ballastFlood: {
    decibels: -11,
    room: 0.3,
    gapSeconds: 1,
    layers: [
      {
        noise: 'pink',
        gain: 0.9,
        filter: lowpass(2600, 120),
        attackSeconds: 0.15,
        holdSeconds: 0.4,
        decaySeconds: 2,
      },
      bubbles({ speed: 0.5, gain: 0.55, holdSeconds: 0.7, decaySeconds: 2 }),
    ],
  },
  ballastBlow: {
    decibels: -9,
    room: 0.3,
    gapSeconds: 4,
    layers: [
      thump({ hertz: 190, gain: 0.6, decaySeconds: 0.2 }),
      {
        noise: 'white',
        gain: 0.9,
        filter: band(2400, 700),
        attackSeconds: 0.05,
        holdSeconds: 0.5,
        decaySeconds: 1.5,
      },
      bubbles({ speed: 0.75, gain: 0.4, delaySeconds: 0.3, holdSeconds: 0.6, decaySeconds: 1.5 }),
    ],
  },
  emergencyBlow: {
    decibels: -9,
    room: 0.35,
    gapSeconds: 3,
    priority: 2,
    layers: [
      {
        wave: 'sawtooth',
        hertz: 160,
        toHertz: 330,
        glideSeconds: 0.15,
        gain: 0.8,
        filter: band(750),
        attackSeconds: 0.03,
        holdSeconds: 0.25,
        decaySeconds: 0.15,
        repeat: { count: 3, everySeconds: 0.45 },
      },
      {
        noise: 'pink',
        gain: 0.8,
        filter: band(2200, 500),
        attackSeconds: 0.1,
        holdSeconds: 1.3,
        decaySeconds: 2,
      },
      bubbles({ speed: 0.6, gain: 0.4, delaySeconds: 0.5, holdSeconds: 1.2, decaySeconds: 1.6 }),
    ],
  },
  breakSurface: {
    decibels: -10,
    room: 0.2,
    gapSeconds: 1,
    layers: [
      {
        noise: 'pink',
        gain: 0.9,
        filter: lowpass(500, 8000),
        attackSeconds: 0.3,
        holdSeconds: 0.15,
        decaySeconds: 1.3,
      },
      bubbles({ speed: 1.8, gain: 0.25, delaySeconds: 0.25, holdSeconds: 0.2, decaySeconds: 1.4 }),
    ],
  },
  repairWork: {
    decibels: -9,
    room: 0.35,
    varyCents: 120,
    gapSeconds: 1.5,
    priority: 0.5,
    layers: [
      tick({
        hertz: 2100,
        gain: 1.1,
        decaySeconds: 0.03,
        repeat: { count: 6, everySeconds: 0.045 },
      }),
      ...clang({
        hertz: 620,
        gain: 0.35,
        delaySeconds: 0.4,
        decaySeconds: 0.3,
        repeat: { count: 3, everySeconds: 0.22, fade: 0.85 },
      }),
    ],
  },
  repairDone: {
    decibels: -9,
    room: 0.25,
    layers: [
      {
        noise: 'pink',
        gain: 1,
        filter: narrowBand(500, 1800),
        attackSeconds: 0.05,
        decaySeconds: 0.3,
      },
      ...bell({ hertz: 587, gain: 0.4, delaySeconds: 0.08, decaySeconds: 0.6 }),
      ...bell({ hertz: 880, gain: 0.4, delaySeconds: 0.22, decaySeconds: 1 }),
    ],
  },
} satisfies Record<string, Recipe>;
