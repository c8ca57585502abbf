import { TABLE_SECONDS } from '../clock';
import type { Series } from '../series';
import { secondsAfter } from './calendar';

export function rounded(value: number, decimals: number): number {
  // Adding 0 turns -0, which JSON cannot keep, into 0.
  return Number(value.toFixed(decimals)) + 0;
}

interface Layout {
  stepSeconds: number;
  decimals: number;
  /** How far the series runs beyond the table, at either end. */
  marginSeconds?: number;
}

export function tabulate(
  midnight: Date,
  { stepSeconds, decimals, marginSeconds = 0 }: Layout,
  valueOf: (instant: Date) => number,
): Series {
  const firstSecond = 0 - marginSeconds;
  const values: number[] = [];
  for (
    let seconds = firstSecond;
    seconds <= TABLE_SECONDS + marginSeconds;
    seconds += stepSeconds
  ) {
    values.push(rounded(valueOf(secondsAfter(midnight, seconds)), decimals));
  }
  return { firstSecond, stepSeconds, values };
}
