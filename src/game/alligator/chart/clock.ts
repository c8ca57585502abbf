// A time on a chart is seconds of local mean time since the midnight that begins the mission's
// date. There were no time zones in 1862.
import { padded } from '../../core/figures';

export const SECONDS_PER_MINUTE = 60;
export const MINUTES_PER_HOUR = 60;
export const SECONDS_PER_HOUR = 3600;
export const SECONDS_PER_DAY = 86_400;

/** The tables run on to the next noon, so that a night's voyage lies in one piece. */
export const TABLE_SECONDS = 36 * SECONDS_PER_HOUR;

/** Hours and minutes of the day, such as `14:11`, to the nearest minute. */
export function formatTimeOfDay(seconds: number): string {
  const minutesPerDay = SECONDS_PER_DAY / SECONDS_PER_MINUTE;
  const minutes = Math.round(seconds / SECONDS_PER_MINUTE);
  const ofDay = minutes - minutesPerDay * Math.floor(minutes / minutesPerDay);
  return `${padded(Math.floor(ofDay / 60), 2)}:${padded(ofDay % 60, 2)}`;
}
