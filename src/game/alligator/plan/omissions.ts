// What a plan leaves undone.
import { nearestOnLine, type Point } from '../../core/geometry';
import { toPoint } from '../chart/projection';
import type { Circle } from '../raids/raid';
import { isWithin, type Theatre } from '../raids/theatre';
import type { Scheme } from './plan';
import { stopsOf } from './route';

/** She can sail with these, but the helmsman alone will not win. */
export interface Omissions {
  /** How many more targets need a waypoint of the attack route beside them. */
  targets: number;
  /** The required marks, by their index, that no leg passes through. */
  marks: number[];
  /** The last waypoint is not in the home area. */
  isStranded: boolean;
}

export function omissionsOf(theatre: Theatre, scheme: Scheme): Omissions {
  const stops = stopsOf(theatre, scheme);
  const points = [toPoint(theatre.chart, scheme.release), ...stops];
  const attacked = [scheme, ...(theatre.raid.squadron ?? [])]
    .flatMap((boat) => stopsOf(theatre, boat))
    .flatMap(({ target }) => (target ? [`${target.list} ${target.index}`] : []));
  const passes = (mark: Circle<Point>): boolean =>
    stops.some((stop, leg) => isWithin(mark, nearestOnLine(mark.at, points[leg], stop)));
  const last = stops.at(-1);
  return {
    targets: Math.max(0, theatre.raid.targetsNeeded - new Set(attacked).size),
    marks: theatre.marks.flatMap((mark, index) =>
      mark.isRequired && !passes(mark) ? [index] : [],
    ),
    isStranded: !last || !isWithin(theatre.home, last),
  };
}
