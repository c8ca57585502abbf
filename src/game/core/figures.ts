import { wrapDegrees } from './maths';

export function padded(value: number, digits: number): string {
  return String(value).padStart(digits, '0');
}

export function formatClock(seconds: number): string {
  return `${padded(Math.floor(seconds / 60), 2)}:${padded(seconds % 60, 2)}`;
}

/** Three digits, from 000 to 359. */
export function formatBearing(degrees: number): string {
  return padded(wrapDegrees(Math.round(degrees)), 3);
}
