import { angleAt, type Series, valueAt } from './series';

/** Degrees: altitude above the horizon as it appears, azimuth clockwise from north. */
export interface SkyPosition {
  altitude: number;
  azimuth: number;
}

export interface Moon extends SkyPosition {
  /** 0 is new, 0.25 the first quarter, 0.5 full and 0.75 the last quarter. */
  phase: number;
  /** The share of the disc that is lit. */
  lit: number;
}

export interface SkyEvent {
  seconds: number;
  /** Dawn and dusk bound civil twilight. */
  kind: 'dawn' | 'sunrise' | 'sunset' | 'dusk' | 'moonrise' | 'moonset';
}

/** The sun and moon of one place and date, as plain data that a run can keep. */
export interface SkyTable {
  sunAltitude: Series;
  sunAzimuth: Series;
  moonAltitude: Series;
  moonAzimuth: Series;
  moonPhaseDegrees: Series;
  moonLit: Series;
  events: SkyEvent[];
}

export function sunAt(table: SkyTable, seconds: number): SkyPosition {
  return {
    altitude: valueAt(table.sunAltitude, seconds),
    azimuth: angleAt(table.sunAzimuth, seconds),
  };
}

export function moonAt(table: SkyTable, seconds: number): Moon {
  return {
    altitude: valueAt(table.moonAltitude, seconds),
    azimuth: angleAt(table.moonAzimuth, seconds),
    phase: angleAt(table.moonPhaseDegrees, seconds) / 360,
    lit: valueAt(table.moonLit, seconds),
  };
}
