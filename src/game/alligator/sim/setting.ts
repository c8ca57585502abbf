import type { Point } from '../../core/geometry';
import { type Landmark, landmarksOn } from '../chart/landmarks';
import { toPoint } from '../chart/projection';
import { type Seeing, seeingAt } from '../model/sight';
import type { Weather } from '../model/weather';
import type { Scheme } from '../plan/plan';
import { type Stop, stopsOf, type TargetId, targetsOf } from '../plan/route';
import type { Theatre } from '../raids/theatre';
import type { BoatNews, VoyageEvent } from './events';
import type { Boat, State } from './state';

/** One boat's plan, in metres. */
export interface Itinerary {
  scheme: Scheme;
  release: Point;
  stops: Stop[];
}

/** What never changes in a voyage. It stands beside the state, and is not hashed. */
export interface Setting extends Theatre {
  weather: Weather;
  landmarks: Landmark[];
  targets: TargetId[];
  /** For each boat. */
  itineraries: Itinerary[];
}

/** The first scheme is the player's, and sets the hour and the weather for all. */
export function createSetting(theatre: Theatre, schemes: readonly Scheme[]): Setting {
  return {
    ...theatre,
    weather: schemes[0].weather,
    landmarks: landmarksOn(theatre.chart, theatre.raid.date),
    targets: targetsOf(theatre),
    itineraries: schemes.map((scheme) => ({
      scheme,
      release: toPoint(theatre.chart, scheme.release),
      stops: stopsOf(theatre, scheme),
    })),
  };
}

export interface World {
  setting: Setting;
  state: State;
}

/** One tick in progress. */
export interface Turn extends World {
  events: VoyageEvent[];
}

/** The world as one boat sees it. */
export interface Aboard extends World, Itinerary {
  boat: Boat;
}

/** One boat's part of a tick. */
export interface Watch extends Aboard, Turn {
  tell: (news: BoatNews) => void;
}

export function aboard({ setting, state }: World, index: number): Aboard {
  const { scheme, release, stops } = setting.itineraries[index];
  return { setting, state, scheme, release, stops, boat: state.boats[index] };
}

export function watchOf({ setting, state, events }: Turn, index: number): Watch {
  const { scheme, release, stops } = setting.itineraries[index];
  const tell = (news: BoatNews): void => void events.push({ ...news, boat: index });
  return { setting, state, events, scheme, release, stops, boat: state.boats[index], tell };
}

export function seeingIn({ setting, state }: World): Seeing {
  return seeingAt(setting, setting.weather, state.seconds);
}
