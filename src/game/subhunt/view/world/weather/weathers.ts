// What each weather does to the picture. How far one sees in it is a rule, and comes from there.
import { SIGHT_METRES, type WeatherId } from '../../../sim/weather';

export interface Fall {
  kind: 'rain' | 'snow';
  /** Drops or flakes in the picture. */
  count: number;
  /** Sideways pixels for each pixel fallen, in a wind from abeam. */
  slant: number;
  /** How many are on the lens at a time. */
  onLens: number;
}

export interface Weather {
  sightMetres: number;
  /** Where the land is lost, as a multiple of `sightMetres`: it is larger than any ship. */
  landReach: number;
  /** Added to the light's own cloud cover. */
  cloudCover: number;
  /** How far the sky's colours give way to grey, and how bright that grey is beside the clear horizon. */
  overcast: number;
  brightness: number;
  /** What is left of the sun or the moon, from 0 to 1. */
  sunshine: number;
  /** The height of the haze that stands on the horizon. */
  bankRadians: number;
  /** A standard deviation. */
  swellMetres: number;
  /** From 0, none, to 1, a gale. */
  whitecaps: number;
  fall: Fall | null;
  hasLightning: boolean;
}

const CLEAR: Weather = {
  sightMetres: SIGHT_METRES.clear,
  landReach: 2.7,
  cloudCover: 0,
  overcast: 0,
  brightness: 1,
  sunshine: 1,
  bankRadians: 0.004,
  swellMetres: 0.26,
  whitecaps: 0,
  fall: null,
  hasLightning: false,
};

export const WEATHERS: Record<WeatherId, Weather> = {
  clear: CLEAR,
  cloudy: {
    ...CLEAR,
    sightMetres: SIGHT_METRES.cloudy,
    cloudCover: 0.3,
    overcast: 0.2,
    brightness: 0.9,
    sunshine: 0.85,
    swellMetres: 0.38,
    whitecaps: 0.55,
  },
  rain: {
    ...CLEAR,
    sightMetres: SIGHT_METRES.rain,
    landReach: 2,
    cloudCover: 0.55,
    overcast: 0.6,
    brightness: 0.72,
    sunshine: 0.55,
    bankRadians: 0.035,
    swellMetres: 0.4,
    whitecaps: 0.45,
    fall: { kind: 'rain', count: 380, slant: 0.2, onLens: 7 },
  },
  storm: {
    sightMetres: SIGHT_METRES.storm,
    landReach: 2.1,
    cloudCover: 0.85,
    overcast: 0.92,
    brightness: 0.62,
    sunshine: 0.2,
    bankRadians: 0.03,
    swellMetres: 0.85,
    whitecaps: 1,
    fall: { kind: 'rain', count: 520, slant: 0.6, onLens: 11 },
    hasLightning: true,
  },
  snow: {
    ...CLEAR,
    sightMetres: SIGHT_METRES.snow,
    landReach: 2.8,
    cloudCover: 0.4,
    overcast: 0.5,
    brightness: 1.05,
    sunshine: 0.6,
    bankRadians: 0.06,
    fall: { kind: 'snow', count: 750, slant: 0.5, onLens: 6 },
  },
  fog: {
    ...CLEAR,
    sightMetres: SIGHT_METRES.fog,
    landReach: 2,
    cloudCover: 0.25,
    overcast: 0.6,
    brightness: 0.95,
    sunshine: 0.4,
    bankRadians: 0.17,
    swellMetres: 0.18,
  },
};

/** Whether it shortens the range of sight. */
export function isThick({ sightMetres }: Weather): boolean {
  return sightMetres < CLEAR.sightMetres;
}
