import type { Difficulty } from '../../core/difficulty';
import { bearingTo } from '../../core/geometry';
import { between, createRandom, type Random } from '../../core/random';
import { SECONDS_PER_MINUTE } from '../chart/clock';
import { tideAt } from '../chart/tide';
import { KEEL_METRES } from '../model/boat';
import { freshCrew } from '../model/crew';
import { FORCES } from '../model/forces';
import { HULL_RADIUS } from './hull';
import { facing } from './physics/vectors';
import { INSTRUMENT_ERRORS } from './reckoning';
import type { Itinerary, Setting } from './setting';
import type { Boat, State, Unit } from './state';

function createBoat(
  { scheme, release, stops }: Itinerary,
  tideMetres: number,
  random: Random,
): Boat {
  const heading = bearingTo(release, stops.at(0) ?? release);
  const upTo = (most: number): number => between(random, -most, most);
  return {
    ...release,
    elevation: tideMetres - KEEL_METRES.surface + HULL_RADIUS,
    attitude: facing(heading),
    velocity: { x: 0, y: 0, z: 0 },
    spin: { x: 0, y: 0, z: 0 },
    heading,
    speed: 0,
    stroke: 'rest',
    strokePhase: 0,
    rudder: 0,
    depth: 'surface',
    ballastKilograms: 0,
    floodKilograms: 0,
    damage: 0,
    harmedBy: null,
    isHoseOut: false,
    anchor: null,
    isAground: false,
    bumpedUntilTick: 0,
    boardedSeconds: 0,
    crew: freshCrew(),
    reckoning: {
      ...release,
      doubtMetres: 0,
      compassError: upTo(INSTRUMENT_ERRORS.compass),
      logError: upTo(INSTRUMENT_ERRORS.log),
      currentError: upTo(INSTRUMENT_ERRORS.current),
    },
    helmsman: {
      isOn: false,
      leg: 0,
      phase: 'starting',
      from: { ...release },
      waitUntilTick: 0,
      keelMetres: null,
    },
    job: null,
    diver: null,
    diversLeft: scheme.divers,
    chargesLeft: scheme.charges,
    charges: [],
    isSeen: false,
    fate: null,
  };
}

function createUnit(
  { kind, at, heading }: Setting['forces'][number],
  isPresent: boolean,
  random: Random,
): Unit {
  return {
    ...at,
    isPresent,
    heading,
    speed: 0,
    lampBearing: heading,
    lampPhase: between(random, 0, 360),
    mode: 'watch',
    suspicion: 0,
    lastSeen: null,
    goal: null,
    routeLeg: 1,
    helm: { heading, speed: 0 },
    reloadSeconds: 0,
    netSeconds: 0,
    damage: 0,
    floodKilograms: 0,
    draught: FORCES[kind].hull?.draught ?? 0,
    hasArrived: false,
  };
}

export function createState(setting: Setting, difficulty: Difficulty, seed: number): State {
  const random = createRandom(seed);
  const seconds = setting.itineraries[0].scheme.startMinutes * SECONDS_PER_MINUTE;
  const tideMetres = tideAt(setting.tides, seconds);
  const isThere = ({ secret }: { secret?: string }): boolean =>
    secret !== 'hardOnly' || difficulty === 'hard';
  return {
    tick: 0,
    seconds,
    tideMetres,
    difficulty,
    random,
    boats: setting.itineraries.map((itinerary) => createBoat(itinerary, tideMetres, random)),
    units: setting.forces.map((force) => createUnit(force, isThere(force), random)),
    obstructions: setting.obstructions.map((thing) => ({ isPresent: isThere(thing), damage: 0 })),
    minesLive: setting.mines.map(isThere),
    marksReached: setting.marks.map(() => false),
    shots: [],
    nets: [],
    tally: { chargesFired: 0, hits: 0, sightings: 0 },
    ending: null,
  };
}
