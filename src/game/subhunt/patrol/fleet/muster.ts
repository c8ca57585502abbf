// Puts one force on the water.
import {
  bearingTo,
  distanceBetween,
  nearestTo,
  type Point,
  pointAt,
  type Pose,
} from '../../../core/geometry';
import { wrapDegrees } from '../../../core/maths';
import { between, type Random } from '../../../core/random';
import { isLineClear } from '../../sim/chart';
import { VESSELS } from '../../sim/vessels';
import type { Sea } from '../land/sea';
import { type Entry, spellFrom, spellPlace } from './entries';
import type { Force, Member } from './force';
import type { Moorings } from './moorings';
import { findHaven, findLane } from './sites';

/** Metres ahead and to the right of the first member. */
const FORMATION = [
  { ahead: 0, right: 0 },
  { ahead: 90, right: 130 },
  { ahead: -90, right: -130 },
  { ahead: -220, right: 130 },
];

const SHORTEST_BEAT_METRES = 300;
const BEAT_STEP_METRES = 60;
const BEAT_MARGIN_TILES = 3;
const SWEEP_METRES = 1600;
const MIRAGE_REACH_METRES = 1200;
const SENDING = { when: 'spotted', every: 70, limit: 2 };

/** What the forces of one patrol share. */
export interface Muster {
  random: Random;
  sea: Sea;
  moorings: Moorings;
  start: Pose;
  /** Those that have no building yet. */
  beaches: Point[];
  /** Those not yet given out. */
  names: { enemy: string[]; civilian: string[] };
}

export interface Site extends Pose {
  laneMetres: number;
}

export function findSite({ random, sea, start }: Muster, force: Force, station: Point): Site {
  if (force.site === 'lane') {
    const { heading, metres } = findLane(random, sea.scanChart, station, start);
    return { ...station, heading, laneMetres: metres };
  }
  const mirages = sea.mirages.filter(
    (mirage) =>
      distanceBetween(station, mirage) < MIRAGE_REACH_METRES &&
      distanceBetween(start, mirage) > MIRAGE_REACH_METRES,
  );
  const places = {
    haven: () => findHaven(sea.scanChart, station),
    mirage: () => nearestTo(station, mirages) ?? station,
    open: () => station,
  };
  const place = places[force.site]();
  // Broadside on to whoever comes from the start, give or take.
  return { ...place, heading: bearingTo(start, place) + between(random, 50, 130), laneMetres: 0 };
}

/** As far along the lane as this ship's own track stays clear. An aircraft sweeps towards the start. */
function endOfBeat(
  { sea, moorings, start }: Muster,
  { vessel }: Member,
  from: Point,
  { heading, laneMetres }: Site,
): Point | null {
  if (VESSELS[vessel].kind === 'aircraft') {
    return pointAt(
      from,
      bearingTo(from, start),
      Math.min(SWEEP_METRES, distanceBetween(from, start) / 2),
    );
  }
  for (let metres = laneMetres; metres >= SHORTEST_BEAT_METRES; metres -= BEAT_STEP_METRES) {
    const end = pointAt(from, heading, metres);
    if (moorings.hasRoom(end, 0) && isLineClear(sea.chart, from, end, BEAT_MARGIN_TILES)) {
      return end;
    }
  }
  return null;
}

function christen({ names }: Muster, { vessel }: Member): string | undefined {
  const { kind, isEnemy } = VESSELS[vessel];
  const name =
    kind === 'creature' || vessel === 'jetski'
      ? undefined
      : names[isEnemy ? 'enemy' : 'civilian'].pop();
  return name && `"${name}"`;
}

/** Null if there is no room for it. */
export function launch(muster: Muster, member: Member, site: Site, slot = 0): Entry | null {
  const { ahead, right } = FORMATION[slot];
  const wish = pointAt(pointAt(site, site.heading, ahead), site.heading + 90, right);
  const place = muster.moorings.take(site, wish, VESSELS[member.vessel].lengthMetres / 2);
  if (!place) {
    return null;
  }
  const end = member.duty === 'patrolling' ? endOfBeat(muster, member, place, site) : null;
  const duty = member.duty === 'patrolling' ? 'touring' : member.duty;
  return {
    block: 'ship',
    properties: {
      class: member.vessel,
      name: christen(muster, member),
      location: spellPlace(place),
      vector: wrapDegrees(Math.round(site.heading)),
      patrol: end ? spellPlace(end) : undefined,
      state: end || duty === VESSELS[member.vessel].duty ? undefined : duty,
      difficulty: spellFrom(member.from),
    },
  };
}

/** Null if there is no room for the first member, which is what the force is about. */
export function musterForce(muster: Muster, { members, sends }: Force, site: Site): Entry[] | null {
  const ships = members.map((member, slot) => launch(muster, member, site, slot));
  if (!ships[0]) {
    return null;
  }
  const source = ships[0].properties.name;
  const entries = ships.filter((ship) => ship !== null);
  if (sends) {
    const properties = { class: sends, source, ...SENDING, difficulty: spellFrom('medium') };
    entries.push({ block: 'reinforcement', properties });
  }
  return entries;
}
