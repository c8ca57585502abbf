// What stays put: mines, buildings and supplies.
import { bearingTo, distanceBetween, nearestTo, type Point, pointAt } from '../../../core/geometry';
import { between } from '../../../core/random';
import { isOnChart } from '../../sim/chart';
import type { BuildingClass, PowerupClass } from '../../sim/kinds';
import { findRoute } from '../../sim/lanes';
import { type Entry, spellFrom, spellPlace } from './entries';
import type { Muster } from './muster';

/** The string guards one side of the way in on medium, and both on hard. */
const BOOM = { offMetres: 480, wingMetres: 220, gapMetres: 40 };
const BUILDING_REACH_METRES = 700;
const SUPPLY = { radiusMetres: 20, scatterMetres: 120 };

/** In the order in which a boat comes to need them. */
const SUPPLIES: readonly PowerupClass[] = [
  'mystery',
  'ammo',
  'fuel',
  'battery',
  'repair',
  'fuel',
  'ammo',
  'air',
  'fuel',
  'repair',
  'battery',
  'fuel',
  'ammo',
  'fuel',
];

export function build({ beaches }: Muster, building: BuildingClass, near: Point): Entry[] {
  const beach = nearestTo(near, beaches);
  if (!beach || distanceBetween(near, beach) > BUILDING_REACH_METRES) {
    return [];
  }
  beaches.splice(beaches.indexOf(beach), 1);
  const difficulty = building === 'pillbox' ? spellFrom('medium') : undefined;
  return [{ block: building, properties: { location: spellPlace(beach), difficulty } }];
}

/** Mines across the way to a haven from `outside`. */
export function layBoom({ sea }: Muster, haven: Point, outside: Point): Entry[] {
  const seaward = bearingTo(haven, findRoute(sea.lanes, haven, outside).waypoint);
  const middle = pointAt(haven, seaward, BOOM.offMetres);
  const wings = [
    { bearing: seaward + 90, from: 'medium' },
    { bearing: seaward - 90, from: 'hard' },
  ] as const;
  return wings.flatMap(({ bearing, from }) => {
    const ends = [BOOM.gapMetres / 2, BOOM.wingMetres].map((metres) =>
      pointAt(middle, bearing, metres),
    );
    const properties = { location: ends.map(spellPlace).join(' to '), difficulty: spellFrom(from) };
    return ends.every((end) => isOnChart(sea.chart, end))
      ? [{ block: 'minestring', properties }]
      : [];
  });
}

/** Two on each leg of the way: one halfway to the next turn, and one at the leg's end. */
export function scatterSupplies({ random, sea, moorings }: Muster, way: readonly Point[]): Entry[] {
  const spots = way.slice(1).flatMap((to, leg) => {
    const from = way[leg];
    const { waypoint } = findRoute(sea.lanes, from, to);
    return [pointAt(from, bearingTo(from, waypoint), distanceBetween(from, waypoint) / 2), to];
  });
  return spots.flatMap((spot, index) => {
    const wish = pointAt(spot, between(random, 0, 360), SUPPLY.scatterMetres);
    const place = moorings.take(spot, wish, SUPPLY.radiusMetres);
    const powerup = SUPPLIES[index % SUPPLIES.length];
    return place
      ? [{ block: 'powerup', properties: { class: powerup, location: spellPlace(place) } }]
      : [];
  });
}
