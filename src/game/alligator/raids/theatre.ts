import { distanceBetween, type Point } from '../../core/geometry';
import type { Chart } from '../chart/chart';
import { toPoint } from '../chart/projection';
import type { SkyTable } from '../chart/sky';
import type { TideTable } from '../chart/tide';
import type { Alertness } from '../model/sight';
import type { Circle, Fix, Force, Layout, Raid } from './raid';

export interface Almanac {
  tides: TideTable;
  sky: SkyTable;
}

/** A mission on its chart, in metres: all that the desk and the voyage know and never change. */
export interface Theatre extends Layout<Point>, Almanac {
  raid: Raid;
  chart: Chart;
  alertness: Alertness;
}

export function createTheatre(raid: Raid, chart: Chart, { tides, sky }: Almanac): Theatre {
  const pointOf = ([latitude, longitude]: Fix): Point => toPoint(chart, { latitude, longitude });
  const placed = <T extends { at: Fix }>(thing: T): Omit<T, 'at'> & { at: Point } => ({
    ...thing,
    at: pointOf(thing.at),
  });
  const dutyOf = ({ duty }: Force<Fix>): Force<Point>['duty'] =>
    duty && 'route' in duty ? { ...duty, route: duty.route.map(pointOf) } : duty;
  return {
    raid,
    chart,
    tides,
    sky,
    alertness: raid.alertness,
    tow: placed(raid.tow),
    home: placed(raid.home),
    forces: raid.forces.map((force) => ({ ...placed(force), duty: dutyOf(force) })),
    obstructions: raid.obstructions.map((obstruction) => ({
      ...obstruction,
      from: pointOf(obstruction.from),
      to: pointOf(obstruction.to),
    })),
    mines: raid.mines.map(placed),
    marks: raid.marks.map(placed),
    zones: raid.zones.map(placed),
  };
}

export function isCharted({ secret }: { secret?: string }): boolean {
  return secret === undefined;
}

/** The line that a force keeps to: one point, a closed round, or a passage. */
export function trackOf({ at, duty }: Force<Point>): Point[] {
  if (!duty || duty.kind === 'guard') {
    return [at];
  }
  return duty.kind === 'patrol' ? [at, ...duty.route, at] : [at, ...duty.route];
}

export function isWithin({ at, radiusMetres }: Circle<Point>, point: Point): boolean {
  return distanceBetween(at, point) <= radiusMetres;
}
