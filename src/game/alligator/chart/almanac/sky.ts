import { getMoonIllumination, getMoonPosition, getMoonTimes, getPosition, getTimes } from 'suncalc';
import { SECONDS_PER_DAY, SECONDS_PER_HOUR, TABLE_SECONDS } from '../clock';
import { type PlaceId, PLACES, type Position } from '../places';
import type { SkyEvent, SkyTable } from '../sky';
import { localMidnight, secondsAfter, secondsBetween } from './calendar';
import { tabulate } from './tabulate';

const POSITION_LAYOUT = { stepSeconds: 600, decimals: 1 };
const PHASE_LAYOUT = { stepSeconds: 6 * SECONDS_PER_HOUR, decimals: 3 };

/** The library's days are not the local ones, so those on either side are searched too. */
const DAYS_TO_SEARCH = [-1, 0, 1, 2];

function findEvents({ latitude, longitude }: Position, midnight: Date): SkyEvent[] {
  const events: SkyEvent[] = [];
  const note = (kind: SkyEvent['kind'], instant?: Date | null): void => {
    if (instant) {
      events.push({ seconds: secondsBetween(midnight, instant), kind });
    }
  };
  for (const day of DAYS_TO_SEARCH) {
    const noon = secondsAfter(midnight, (day + 0.5) * SECONDS_PER_DAY);
    const sun = getTimes(noon, latitude, longitude);
    for (const kind of ['dawn', 'sunrise', 'sunset', 'dusk'] as const) {
      note(kind, sun[kind]);
    }
    const moon = getMoonTimes(noon, latitude, longitude);
    note('moonrise', moon.rise);
    note('moonset', moon.set);
  }
  return events
    .filter(({ seconds }) => seconds >= 0 && seconds < TABLE_SECONDS)
    .sort((one, other) => one.seconds - other.seconds);
}

export function tabulateSky(place: PlaceId, date: string): SkyTable {
  const { latitude, longitude } = PLACES[place];
  const midnight = localMidnight(place, date);
  const sun = (time: Date) => getPosition(time, latitude, longitude);
  const moon = (time: Date) => getMoonPosition(time, latitude, longitude);
  return {
    sunAltitude: tabulate(midnight, POSITION_LAYOUT, (time) => sun(time).altitude),
    sunAzimuth: tabulate(midnight, POSITION_LAYOUT, (time) => sun(time).azimuth),
    moonAltitude: tabulate(midnight, POSITION_LAYOUT, (time) => moon(time).altitude),
    moonAzimuth: tabulate(midnight, POSITION_LAYOUT, (time) => moon(time).azimuth),
    moonPhaseDegrees: tabulate(
      midnight,
      PHASE_LAYOUT,
      (time) => getMoonIllumination(time).phase * 360,
    ),
    moonLit: tabulate(midnight, PHASE_LAYOUT, (time) => getMoonIllumination(time).fraction),
    events: findEvents(PLACES[place], midnight),
  };
}
