import { SECONDS_PER_DAY } from '../clock';
import { type PlaceId, PLACES } from '../places';

const MILLISECONDS_PER_SECOND = 1000;

/** The midnight in UTC that begins a date written YYYY-MM-DD, or null if there is no such date. */
export function parseDate(text: string): Date | null {
  const midnight = new Date(`${text}T00:00:00Z`);
  // Engines roll 30 February over into March.
  return /^\d{4}-\d\d-\d\d$/.test(text) && midnight.toJSON()?.startsWith(text) ? midnight : null;
}

export function secondsAfter(instant: Date, seconds: number): Date {
  return new Date(instant.getTime() + seconds * MILLISECONDS_PER_SECOND);
}

export function secondsBetween(from: Date, to: Date): number {
  return Math.round((to.getTime() - from.getTime()) / MILLISECONDS_PER_SECOND);
}

/** The instant from which a place counts the seconds of a date. */
export function localMidnight(place: PlaceId, date: string): Date {
  const midnight = parseDate(date);
  if (!midnight) {
    throw new RangeError(date);
  }
  return secondsAfter(midnight, -Math.round((PLACES[place].longitude / 360) * SECONDS_PER_DAY));
}
