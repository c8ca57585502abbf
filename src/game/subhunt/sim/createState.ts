import type { Difficulty } from '../../core/difficulty';
import { createRandom } from '../../core/random';
import { BOAT, THROTTLE_STOP } from './boatSpec';
import { BUILDINGS } from './buildings';
import { OPPOSITION } from './difficulties';
import { FIRST_HINT_AT } from './hints';
import { type Level, presentOn } from './level';
import { createShip } from './ships/createShip';
import { type Boat, type Launcher, type Reinforcement, type State, takeId } from './state';
import { LONG_AGO, ticksIn } from './time';
import { WEAPON_IDS } from './weapons';
import { SIGHT_METRES } from './weather';

export function createState(level: Level, difficulty: Difficulty, seed: number): State {
  const state: State = {
    tick: 0,
    difficulty,
    random: createRandom(seed),
    nextId: 1,
    ending: null,
    isGod: false,
    sightMetres: SIGHT_METRES[level.weather],
    civilianLimit: level.civilianLimit,
    boat: createBoat(level.boat, difficulty),
    periscope: { angle: 0, degreesPerSecond: 0, spinTo: null, lock: null },
    launcher: createLauncher(level.boat),
    damage: {
      secondsToRepair: {
        hull: 0,
        periscope: 0,
        propeller: 0,
        launcher: 0,
        scan: 0,
        sonar: 0,
        diesel: 0,
      },
      selected: 'hull',
      chosen: null,
      isAutomatic: true,
      lastHarm: null,
    },
    isSpotted: false,
    warnedAt: {},
    distressAt: LONG_AGO,
    hint: null,
    hintsAt: FIRST_HINT_AT,
    ships: [],
    reinforcements: [],
    buildings: [],
    powerups: [],
    mines: [],
    shots: [],
    enemyTorpedoes: [],
    shells: [],
    depthCharges: [],
    waves: [],
    projectiles: [],
    tally: {
      shotsFired: 0,
      hits: 0,
      misses: 0,
      sunk: 0,
      timesSpotted: 0,
      civiliansSunk: 0,
      civiliansTaken: 0,
    },
  };
  state.ships = presentOn(difficulty, level.ships).map((plan) =>
    createShip(state, level.chart, plan),
  );
  state.reinforcements = createReinforcements(state, level);
  state.buildings = presentOn(difficulty, level.buildings).map(({ x, y, building }) => ({
    id: takeId(state),
    x,
    y,
    building,
    hitPoints: BUILDINGS[building].hitPoints,
    looksAt: 0,
    seesBoat: false,
    gunReadyAt: 0,
  }));
  state.powerups = presentOn(difficulty, level.powerups).map(({ x, y, powerup }) => ({
    id: takeId(state),
    x,
    y,
    powerup,
  }));
  state.mines = presentOn(difficulty, level.mines).map(({ x, y, fuseSeconds }) => ({
    id: takeId(state),
    x,
    y,
    explodesAt: fuseSeconds === null ? null : ticksIn(fuseSeconds),
  }));
  return state;
}

function createBoat(
  { x, y, heading, fuel, battery, air }: Level['boat'],
  difficulty: Difficulty,
): Boat {
  return {
    x,
    y,
    heading,
    fuel,
    battery,
    air,
    speed: 0,
    throttle: THROTTLE_STOP + 1,
    rudder: 0,
    planes: 0,
    depth: BOAT.periscopeMetres,
    depthOrder: null,
    // Where there are lookouts, she arrives quietly.
    isDieselRunning: fuel > 0 && (battery === 0 || !OPPOSITION[difficulty].fightsBack),
    resumesDiesel: false,
    dieselDiveSeconds: 0,
    isSupercharged: false,
    evasion: 0,
    sonar: 'passive',
    bumpedAt: LONG_AGO,
    stalledUntil: 0,
  };
}

function createLauncher({ rounds }: Level['boat']): Launcher {
  const stocked = WEAPON_IDS.find((weapon) => rounds[weapon] > 0);
  return {
    rack: stocked ?? 'dumb',
    rounds: { ...rounds },
    tube: stocked ?? null,
    loadedAt: 0,
    isAutomatic: true,
    isHeldEmpty: false,
    launchedAt: LONG_AGO,
    wiredId: null,
    isWatching: false,
  };
}

/** One whose source is not there on this difficulty never comes. */
function createReinforcements(state: State, level: Level): Reinforcement[] {
  return presentOn(state.difficulty, level.reinforcements).flatMap((plan) => {
    const { vessel, maxKnots, duty, arrival, when, limit } = plan;
    const source = state.ships.find(({ name }) => name === plan.source);
    const everyTicks = ticksIn(plan.everySeconds);
    const orders = { vessel, maxKnots, duty, arrival, when, everyTicks };
    return source ? [{ ...orders, sourceId: source.id, ticksToGo: everyTicks, left: limit }] : [];
  });
}
