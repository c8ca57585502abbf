// The numbers that the manual's prose quotes, each from the table that the rules use.
import { HULL_SECONDS } from '../sim/boat/condition';
import { BOAT } from '../sim/boatSpec';

export { DAMAGE_CATEGORIES, POWERUP_CLASSES } from '../sim/kinds';

const FULL_PERCENT = 100;
const SECONDS_PER_MINUTE = 60;

function minutesAt(percentPerSecond: number): number {
  return Math.round(FULL_PERCENT / percentPerSecond / SECONDS_PER_MINUTE);
}

export const FIGURES = {
  dieselKnots: BOAT.dieselKnots,
  electricKnots: BOAT.electricKnots,
  superchargerPercent: Math.round((BOAT.superchargerGain - 1) * FULL_PERCENT),
  fuelMinutes: minutesAt(BOAT.fuelPerSecond),
  batteryMinutes: minutesAt(BOAT.motorDrainPerSecond),
  airSeconds: Math.floor(FULL_PERCENT / BOAT.airUsePerSecond),
  periscopeMetres: BOAT.periscopeMetres,
  submergedMetres: BOAT.submergedMetres,
  diveMetres: BOAT.orderedDiveMetres,
  crushMetres: BOAT.crushMetres,
  sonarMetres: BOAT.sonarMetres,
  sightMetres: BOAT.sightMetres,
  loadSeconds: BOAT.loadSeconds,

  hullSeconds: HULL_SECONDS,
};
