import { bearingTo, distanceBetween, type Point, pointAt } from '../../../core/geometry';
import { between, type Random } from '../../../core/random';
import { tileCentre } from '../../sim/chart';
import { shuffled, times } from '../draw';
import { shoreOf } from '../land/paint';
import type { Sea } from '../land/sea';
import { rankedBy } from '../rankedBy';
import { SCALES } from '../scales';
import type { Recipe } from '../../../patrolTerms';
import { THEATRES } from '../theatres';
import { type Entry, type Passage, spellPlace } from './entries';
import { type Force, member } from './force';
import { FORCES, STRONGHOLDS } from './forces';
import { Moorings } from './moorings';
import { findSite, launch, type Muster, musterForce } from './muster';
import { CIVILIAN_NAMES, ENEMY_NAMES } from './names';
import { FIRST_TARGET_METRES, findStart } from './sites';
import { findStations } from './stations';
import { build, layBoom, scatterSupplies } from './works';

const BOAT_ROOM_METRES = 20;
/** Hunters set out from far off, each farther than the last, and so arrive one by one. */
const HUNTER_METRES = { first: 2600, further: 900 };

function opening(muster: Muster, { set }: Recipe): Entry[] | null {
  const { random, start, moorings } = muster;
  const { firstTarget, rounds } = THEATRES[set];
  const ahead = pointAt(start, start.heading, FIRST_TARGET_METRES);
  const heading = start.heading + between(random, 65, 115);
  const target = launch(muster, firstTarget, { ...ahead, heading, laneMetres: 0 });
  const berth = moorings.take(start, start, BOAT_ROOM_METRES);
  if (!target || !berth) {
    return null;
  }
  const properties = { location: spellPlace(berth), vector: start.heading % 360, ...rounds };
  return [{ block: 'submarine', properties }, target];
}

function meet(muster: Muster, force: Force, station: Point, before: Point): Passage | null {
  const site = findSite(muster, force, station);
  const defences = force.isFortified
    ? [...layBoom(muster, site, before), ...build(muster, 'pillbox', site)]
    : [];
  const ships = musterForce(muster, force, site);
  return ships && { note: force.note, entries: [...ships, ...defences] };
}

function hunters(muster: Muster, { set, size }: Recipe): Entry[] {
  const { sea, start } = muster;
  return THEATRES[set].hunters.slice(0, SCALES[size].hunters).flatMap((vessel, index) => {
    const metres = HUNTER_METRES.first + index * HUNTER_METRES.further;
    const [lair] = rankedBy(
      sea.lanes.vertices,
      (vertex) => -Math.abs(distanceBetween(start, vertex) - metres),
    );
    const site = { ...lair, heading: bearingTo(lair, start), laneMetres: 0 };
    return launch(muster, member(vessel, 'harassing', index === 0 ? 'medium' : 'hard'), site) ?? [];
  });
}

/** Everything on the sea, in the order in which a boat comes upon it. Null if this sea is too tight. */
export function deploy(random: Random, sea: Sea, recipe: Recipe): Passage[] | null {
  const { set, size } = recipe;
  const count = SCALES[size].forces;
  const start = findStart(random, sea.lanes);
  if (!start) {
    return null;
  }
  const stations = findStations(random, sea.lanes, start, SCALES[size]);
  const names = {
    enemy: shuffled(random, ENEMY_NAMES[set]),
    civilian: shuffled(random, CIVILIAN_NAMES),
  };
  const beaches = shoreOf(sea.chart).map(({ x, y }) => tileCentre(x, y));
  const muster = { random, sea, start, names, beaches, moorings: new Moorings(sea.chart) };
  const first = opening(muster, recipe);
  if (!first || !stations) {
    return null;
  }
  // Every force has its turn before any comes twice.
  const deck = shuffled(random, FORCES[set]);
  const forces = [...times(count, (index) => deck[index % deck.length]), STRONGHOLDS[set]];
  const way = [start, ...stations];
  const meetings = forces.flatMap(
    (force, index) => meet(muster, force, stations[index], way[index]) ?? [],
  );
  if (meetings.length < forces.length) {
    return null;
  }
  const landmarks = [pointAt(start, start.heading, 2 * FIRST_TARGET_METRES), stations[count - 1]];
  return [
    { note: 'The boat, and a first target dead ahead', entries: first },
    ...meetings,
    { note: 'These come looking for the boat', entries: hunters(muster, recipe) },
    { note: 'Supplies along the way', entries: scatterSupplies(muster, way) },
    { note: 'Landmarks', entries: landmarks.flatMap((near) => build(muster, 'lighthouse', near)) },
  ];
}
