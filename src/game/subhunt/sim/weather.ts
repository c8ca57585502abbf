import { BOAT } from './boatSpec';

export const WEATHER_IDS = ['clear', 'cloudy', 'rain', 'storm', 'snow', 'fog'] as const;
export type WeatherId = (typeof WEATHER_IDS)[number];

/** How far anyone can see: the periscope, and the enemy's lookouts too. */
export const SIGHT_METRES: Record<WeatherId, number> = {
  clear: BOAT.sightMetres,
  cloudy: BOAT.sightMetres,
  rain: 1800,
  storm: 1400,
  snow: 1200,
  fog: 650,
};
