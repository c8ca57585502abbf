export const PLACE_IDS = [
  'hampton-roads',
  'elizabeth-river',
  'capes',
  'charleston',
  'drewrys-bluff',
  'appomattox',
] as const;

export type PlaceId = (typeof PLACE_IDS)[number];

/** WGS84 degrees; north and east are positive. */
export interface Position {
  latitude: number;
  longitude: number;
}

/**
 * The NOAA stations of each chart. The tide station's position sets the clock and the sky. Its
 * levels are above mean lower low water, which is the datum of every height and depth.
 */
export const PLACES = {
  'hampton-roads': {
    tideStation: '8638610',
    currentStation: 'cb0102',
    latitude: 36.94278,
    longitude: -76.32861,
    meanLevelMetres: 0.412,
    highWaterMetres: 0.778,
  },
  'elizabeth-river': {
    tideStation: '8638660',
    currentStation: 'cb0102',
    latitude: 36.8217,
    longitude: -76.2933,
    meanLevelMetres: 0.464,
    highWaterMetres: 0.882,
  },
  capes: {
    tideStation: '8638863',
    currentStation: 'cb0102',
    latitude: 36.9667,
    longitude: -76.1133,
    meanLevelMetres: 0.431,
    highWaterMetres: 0.814,
  },
  charleston: {
    tideStation: '8665530',
    currentStation: 'ACT6651',
    latitude: 32.78083,
    longitude: -79.92361,
    meanLevelMetres: 0.89,
    highWaterMetres: 1.648,
  },
  'drewrys-bluff': {
    tideStation: '8636941',
    currentStation: 'cb0102',
    latitude: 37.45956,
    longitude: -77.42078,
    meanLevelMetres: 0.546,
    highWaterMetres: 0.969,
  },
  appomattox: {
    tideStation: '8638489',
    currentStation: 'cb0102',
    latitude: 37.2667,
    longitude: -77.3717,
    meanLevelMetres: 0.523,
    highWaterMetres: 0.899,
  },
} as const;
