import { type Series, valueAt } from './series';

export interface TideEvent {
  seconds: number;
  kind: 'high' | 'low';
  metres: number;
}

/** The tide of one place and date, as plain data that a run can keep. */
export interface TideTable {
  /** Metres above the datum. */
  level: Series;
  /** The tidal stream at the reference station, in mean strengths. The flood is positive. */
  stream: Series;
  events: TideEvent[];
}

/** Metres above the datum. One level serves a whole chart. */
export function tideAt(table: TideTable, seconds: number): number {
  return valueAt(table.level, seconds);
}

export function isRising(table: TideTable, seconds: number): boolean {
  const next = table.events.find((event) => event.seconds > seconds);
  return next ? next.kind === 'high' : table.events.at(-1)?.kind === 'low';
}
