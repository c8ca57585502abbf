import { createRandom, pick, type Random } from '../../core/random';
import { SET_IDS } from '../../missions';
import type { LightId } from '../sim/level';
import type { WeatherId } from '../sim/weather';
import type { LandscapeId } from './land/landscapes';
import type { Recipe } from '../../patrolTerms';
import { THEATRES } from './theatres';

/** Sets the streams of the four sets far apart, so that one seed gives each its own waters. */
const SET_STRIDE = 0x3c6ef372;

const TITLES = [1, 2, 3] as const;

interface Setting {
  landscape: LandscapeId;
  /** In `missions.json`. */
  titleKey: `patrol-waters.${LandscapeId}-${(typeof TITLES)[number]}`;
  light: LightId;
  weather: WeatherId;
  /** The rest of the stream, for the map and the fleet. */
  random: Random;
}

/** The first draws of a patrol, which name it without the work of making its map. */
export function drawSetting({ seed, set }: Recipe): Setting {
  const { landscapes, lights, weathers } = THEATRES[set];
  const random = createRandom((seed + SET_IDS.indexOf(set) * SET_STRIDE) | 0);
  const landscape = pick(random, landscapes);
  return {
    landscape,
    titleKey: `patrol-waters.${landscape}-${TITLES[seed % TITLES.length]}`,
    light: pick(random, lights),
    weather: pick(random, weathers),
    random,
  };
}
