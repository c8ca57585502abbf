import { createRandom, pick, type Random } from '../../core/random';
import { SET_IDS } from '../../missions';
import type { LightId } from '../sim/level';
import type { WeatherId } from '../sim/weather';
import type { LandscapeId } from './land/landscapes';
import type { Recipe } from './terms';
import { THEATRES } from './theatres';

/** Sets the streams of the four sets far apart, so that one seed gives each its own waters. */
const SET_STRIDE = 0x3c6ef372;

interface Setting {
  landscape: LandscapeId;
  light: LightId;
  weather: WeatherId;
  /** The rest of the stream, for the map and the fleet. */
  random: Random;
}

/** The first draws of a patrol, which name it without the work of making its map. */
export function drawSetting({ seed, set }: Recipe): Setting {
  const { landscapes, lights, weathers } = THEATRES[set];
  const random = createRandom((seed + SET_IDS.indexOf(set) * SET_STRIDE) | 0);
  return {
    landscape: pick(random, landscapes),
    light: pick(random, lights),
    weather: pick(random, weathers),
    random,
  };
}
