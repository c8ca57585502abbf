// The submarine's figures. Resources are in percent, and their rates are those at flank speed.

/** The throttle's notches, as a share of top speed. */
export const THROTTLE = [
  { name: 'fullAstern', share: -0.5 },
  { name: 'slowAstern', share: -0.25 },
  { name: 'stop', share: 0 },
  { name: 'slow', share: 0.25 },
  { name: 'half', share: 0.5 },
  { name: 'full', share: 0.75 },
  { name: 'flank', share: 1 },
] as const;

export const THROTTLE_STOP = 2;

export const BOAT = {
  radiusMetres: 8,

  dieselKnots: 36,
  electricKnots: 26,
  superchargerGain: 1.4,
  knotsPerSecond: 6,

  rudderTravelPerSecond: 1.8,
  rudderReturnPerSecond: 7,
  turnDegreesPerSecondAtRest: 17,
  turnDegreesPerSecondAtSpeed: 27,

  periscopeMetres: 12,
  /** Any deeper and the lens and the air intake are under water. */
  submergedMetres: 15,
  orderedDiveMetres: 60,
  diveMetresPerSecond: 7,
  planesTravelPerSecond: 3,
  crushMetres: 210,
  /** Of the crush depth: from here on the crew and the pressure gauge warn. */
  crushWarningShare: 0.85,

  fuelPerSecond: 0.15,
  motorDrainPerSecond: 0.42,
  chargePerSecond: 0.7,
  superchargerFuelPerSecond: 0.22,
  superchargerDrainPerSecond: 0.8,
  airUsePerSecond: 0.7,
  airGainPerSecond: 0.5,

  loadSeconds: 2.2,
  sonarMetres: 1400,
  sonarSweepSeconds: 3,
  /** In clear weather. */
  sightMetres: 2600,
  /** Half the width of the periscope's picture, unmagnified. */
  halfViewDegrees: 21,
} as const;
