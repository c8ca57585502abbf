import type { Position } from './places';

/** `nearby` is a sourced point close to the work itself. An `unverified` position may be 500 m out. */
type Standing = 'sourced' | 'nearby' | 'unverified';

export interface LandmarkFacts extends Position {
  kind: 'fort' | 'battery' | 'lighthouse' | 'headland' | 'bluff' | 'landing' | 'dryDock' | 'bridge';
  /** Who held it early in 1862. Norfolk and its works changed hands on 10 May. */
  side?: 'union' | 'confederate';
  /** Of the position. */
  standing: Standing;
  isOverWater?: true;
  /** The first and last year, month or day on which it stood. Show only what is sourced. */
  stood?: { from?: string; until?: string; standing: Standing };
}

export const LANDMARKS = {
  fortMonroe: {
    kind: 'fort',
    side: 'union',
    latitude: 37.0036,
    longitude: -76.3075,
    standing: 'unverified',
    stood: { from: '1834', standing: 'unverified' },
  },
  oldPointComfortLight: {
    kind: 'lighthouse',
    latitude: 37.0018,
    longitude: -76.3064,
    standing: 'unverified',
    stood: { from: '1803', standing: 'sourced' },
  },
  fortCalhoun: {
    kind: 'fort',
    side: 'union',
    latitude: 36.98667,
    longitude: -76.30111,
    standing: 'sourced',
    stood: { until: '1862-03-17', standing: 'sourced' },
  },
  fortWool: {
    kind: 'fort',
    side: 'union',
    latitude: 36.98667,
    longitude: -76.30111,
    standing: 'sourced',
    stood: { from: '1862-03-18', standing: 'sourced' },
  },
  sewellsPointBattery: {
    kind: 'battery',
    side: 'confederate',
    latitude: 36.9545,
    longitude: -76.327,
    standing: 'unverified',
    stood: { from: '1861', until: '1862-05', standing: 'unverified' },
  },
  newportNewsPoint: {
    kind: 'headland',
    latitude: 36.964,
    longitude: -76.412,
    standing: 'unverified',
  },
  campButler: {
    kind: 'battery',
    side: 'union',
    latitude: 36.975,
    longitude: -76.429,
    standing: 'unverified',
    stood: { from: '1861', until: '1865', standing: 'unverified' },
  },
  pigPointBattery: {
    kind: 'battery',
    side: 'confederate',
    latitude: 36.905,
    longitude: -76.443,
    standing: 'unverified',
    stood: { from: '1861', until: '1862-05', standing: 'unverified' },
  },
  craneyIslandBattery: {
    kind: 'battery',
    side: 'confederate',
    latitude: 36.89,
    longitude: -76.35,
    standing: 'unverified',
    stood: { from: '1861', until: '1862-05', standing: 'unverified' },
  },
  craneyIslandLight: {
    kind: 'lighthouse',
    latitude: 36.8917,
    longitude: -76.3383,
    standing: 'nearby',
    isOverWater: true,
    stood: { from: '1859', standing: 'unverified' },
  },
  lambertsPointBattery: {
    kind: 'battery',
    side: 'confederate',
    latitude: 36.877,
    longitude: -76.323,
    standing: 'unverified',
    stood: { from: '1861', until: '1862-05', standing: 'unverified' },
  },
  fortNorfolk: {
    kind: 'fort',
    side: 'confederate',
    latitude: 36.85667,
    longitude: -76.30667,
    standing: 'sourced',
    stood: { from: '1810', standing: 'unverified' },
  },
  hospitalPointBattery: {
    kind: 'battery',
    side: 'confederate',
    latitude: 36.847,
    longitude: -76.304,
    standing: 'unverified',
    stood: { from: '1861', until: '1862-05', standing: 'unverified' },
  },
  gosportDryDock: {
    kind: 'dryDock',
    latitude: 36.82056,
    longitude: -76.29306,
    standing: 'sourced',
    stood: { from: '1833', standing: 'unverified' },
  },
  capeHenryLight: {
    kind: 'lighthouse',
    latitude: 36.9256,
    longitude: -76.0082,
    standing: 'unverified',
    stood: { from: '1792', standing: 'sourced' },
  },
  // The site of the present tower; that of the war lay farther seaward.
  capeCharlesLight: {
    kind: 'lighthouse',
    latitude: 37.123,
    longitude: -75.9064,
    standing: 'unverified',
    stood: { from: '1828', standing: 'unverified' },
  },
  fortDarling: {
    kind: 'fort',
    side: 'confederate',
    latitude: 37.422,
    longitude: -77.4215,
    standing: 'unverified',
    stood: { from: '1862-03', until: '1865', standing: 'unverified' },
  },
  chaffinsBluff: {
    kind: 'battery',
    side: 'confederate',
    latitude: 37.413,
    longitude: -77.3925,
    standing: 'unverified',
    stood: { from: '1862-05', until: '1865', standing: 'unverified' },
  },
  cityPoint: { kind: 'landing', latitude: 37.3133, longitude: -77.27, standing: 'nearby' },
  pointOfRocks: { kind: 'bluff', latitude: 37.3185, longitude: -77.337, standing: 'unverified' },
  petersburgBridge: {
    kind: 'bridge',
    latitude: 37.2345,
    longitude: -77.4035,
    standing: 'unverified',
    isOverWater: true,
    stood: { from: '1838', until: '1865', standing: 'unverified' },
  },
  fortSumter: {
    kind: 'fort',
    side: 'confederate',
    latitude: 32.7523,
    longitude: -79.8747,
    standing: 'sourced',
    stood: { from: '1829', standing: 'unverified' },
  },
  fortMoultrie: {
    kind: 'fort',
    side: 'confederate',
    latitude: 32.7594,
    longitude: -79.8577,
    standing: 'sourced',
    stood: { from: '1809', standing: 'unverified' },
  },
  castlePinckney: {
    kind: 'fort',
    side: 'confederate',
    latitude: 32.7737,
    longitude: -79.911,
    standing: 'sourced',
    stood: { from: '1810', standing: 'unverified' },
  },
  fortJohnson: {
    kind: 'fort',
    side: 'confederate',
    latitude: 32.7517,
    longitude: -79.8983,
    standing: 'nearby',
    stood: { from: '1708', until: '1865', standing: 'unverified' },
  },
  batteryBee: {
    kind: 'battery',
    side: 'confederate',
    latitude: 32.763,
    longitude: -79.863,
    standing: 'unverified',
    stood: { from: '1862', until: '1865', standing: 'unverified' },
  },
  cummingsPointBattery: {
    kind: 'battery',
    side: 'confederate',
    latitude: 32.739,
    longitude: -79.8715,
    standing: 'unverified',
    stood: { from: '1861', until: '1865', standing: 'unverified' },
  },
  // Its forerunner was wrecked in the war.
  morrisIslandLight: {
    kind: 'lighthouse',
    latitude: 32.6953,
    longitude: -79.8836,
    standing: 'unverified',
    stood: { from: '1876', standing: 'unverified' },
  },
} satisfies Record<string, LandmarkFacts>;

export type LandmarkId = keyof typeof LANDMARKS;
