// What a mission of Alligator is made of. `P` is a place: written as a `Fix`, used as a `Point`.
import type { RaidId } from '../../missions';
import type { PlaceId } from '../chart/places';
import type { Attack } from '../model/attack';
import type { Drive } from '../model/boat';
import type { ForceKind } from '../model/forces';
import type { ObstructionKind } from '../model/obstructions';
import type { Alertness } from '../model/sight';
import type { WeatherKind } from '../model/weather';
import type { Scheme } from '../plan/plan';
import type { MarkId, ProperName, ZoneId } from './names';

export type Fix = readonly [latitude: number, longitude: number];

/** Where the two are equal, the mission fixes the value. */
export type Range = readonly [least: number, most: number];

export interface Circle<P> {
  at: P;
  radiusMetres: number;
}

interface Secret {
  /** The chart shows neither: `unreported` is always there, `hardOnly` only on hard. */
  secret?: 'unreported' | 'hardOnly';
}

export interface Force<P> extends Secret {
  kind: ForceKind;
  name?: ProperName;
  at: P;
  /** Degrees true: how a ship lies, a battery faces, or the middle of a lamp's sweep. */
  heading: number;
  isTarget?: true;
  /**
   * A ship with no duty stays at anchor whatever happens. One on `guard` wanders near `at`, and a
   * `patrol` goes round from `at` through its route; both give chase. A `passage` leaves `at` at a
   * time on the clock and holds its route, and the mission is lost if too many targets reach the end.
   */
  duty?:
    | { kind: 'guard'; radiusMetres: number }
    | { kind: 'patrol'; route: readonly P[]; knots: number }
    | { kind: 'passage'; route: readonly P[]; knots: number; departsMinutes: number };
}

export interface Obstruction<P> extends Secret {
  kind: ObstructionKind;
  name?: ProperName;
  from: P;
  to: P;
  isTarget?: true;
}

export interface Mine<P> extends Secret {
  at: P;
  /** Its cable holds it here, so the flood covers it deeper. */
  belowDatumMetres: number;
}

/** A goal along the way: a place to pass through. */
interface Mark<P> extends Circle<P> {
  id: MarkId;
  isRequired: boolean;
}

/** What intelligence says of an area. It changes nothing in the rules. */
export interface Zone<P> extends Circle<P> {
  id: ZoneId;
  kind: 'unsurveyed' | 'watched' | 'deadly';
}

export interface Layout<P> {
  /** Where the tug can take her. */
  tow: Circle<P>;
  /** Where the voyage ends, once its goals are met. */
  home: Circle<P>;
  forces: readonly Force<P>[];
  obstructions: readonly Obstruction<P>[];
  mines: readonly Mine<P>[];
  marks: readonly Mark<P>[];
  zones: readonly Zone<P>[];
}

/** What a plan may choose. */
interface Choices {
  /** Since the midnight that begins the date; up to 1800, which is six the next morning. */
  startMinutes: Range;
  weather: Record<WeatherKind, Range>;
  drives: readonly Drive[];
  attacks: readonly Attack[];
  divers: Range;
  charges: Range;
}

export interface Raid extends Layout<Fix> {
  id: RaidId;
  place: PlaceId;
  /** YYYY-MM-DD */
  date: string;
  side: 'union' | 'confederate';
  enemy: 'union' | 'confederate' | 'british';
  /** `planned` was really ordered or proposed; a `whatIf` could not have happened as told. */
  history: 'training' | 'planned' | 'whatIf';
  choices: Choices;
  /** 1 is an ordinary watch. */
  alertness: Alertness;
  /** How far one sees under water by day. */
  clarityMetres: number;
  /** How many of the targets must be destroyed, by all boats together. */
  targetsNeeded: number;
  /** The time on the clock by which the targets must be destroyed. */
  deadlineMinutes?: number;
  suggested: Scheme;
  /** The other boats. Each follows its scheme, in the weather of the player's. */
  squadron?: readonly Scheme[];
}

export function countsIn([least, most]: Range): number[] {
  return Array.from({ length: most - least + 1 }, (_, index) => least + index);
}
