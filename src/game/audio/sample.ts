import type { Recipe } from './recipe';

/** A ping over a dull report: the top and the bottom of the effects' range, as loud as a launch. */
export const SAMPLE: Recipe = {
  decibels: -8,
  room: 0.35,
  gapSeconds: 0.3,
  layers: [
    { wave: 'sine', hertz: 1180, gain: 0.6, decaySeconds: 0.8 },
    { wave: 'sine', hertz: 150, toHertz: 55, gain: 0.9, decaySeconds: 0.45 },
    {
      noise: 'pink',
      gain: 1,
      filter: { type: 'lowpass', hertz: 2600, toHertz: 300 },
      decaySeconds: 0.6,
    },
  ],
};
