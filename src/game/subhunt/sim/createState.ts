import type { Difficulty } from '../../core/difficulty';
import { METRES_PER_SECOND_PER_KNOT, pointOf } from '../../core/geometry';
import { between, createRandom, pick } from '../../core/random';
import { BOAT, THROTTLE_STOP } from './boatSpec';
import { BUILDINGS } from './buildings';
import { OPPOSITION } from './difficulties';
import { type Level, presentOn, type ShipPlan } from './level';
import { type Boat, type Launcher, type Ship, type State, takeId } from './state';
import { LONG_AGO, ticksIn } from './time';
import { VESSELS } from './vessels';
import { ARMOUR } from './vesselType';
import { WEAPON_IDS } from './weapons';

/** An undisturbed ship makes this share of its class's top speed. */
const CRUISING_SHARE = 0.5;

export function createState(level: Level, difficulty: Difficulty, seed: number): State {
  const state: State = {
    tick: 0,
    difficulty,
    random: createRandom(seed),
    nextId: 1,
    ending: null,
    isGod: false,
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
    ships: [],
    buildings: [],
    powerups: [],
    mines: [],
    shots: [],
    enemyTorpedoes: [],
    shells: [],
    depthCharges: [],
    tally: { shotsFired: 0, hits: 0, misses: 0, sunk: 0, timesSpotted: 0 },
  };
  state.ships = presentOn(difficulty, level.ships).map((plan) => createShip(state, plan));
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

function createShip(state: State, plan: ShipPlan): Ship {
  const type = VESSELS[plan.vessel];
  const pace = METRES_PER_SECOND_PER_KNOT * OPPOSITION[state.difficulty].speed;
  const topSpeed = (plan.maxKnots ?? type.topKnots) * pace;
  const cruisingSpeed = Math.min(topSpeed, type.topKnots * CRUISING_SHARE * pace);
  const speed = plan.duty === 'parked' ? 0 : cruisingSpeed;
  return {
    id: takeId(state),
    vessel: plan.vessel,
    name: plan.name,
    x: plan.x,
    y: plan.y,
    heading: plan.heading,
    speed,
    topSpeed,
    cruisingSpeed,
    hitPoints: ARMOUR[type.armour],
    duty: plan.duty,
    state: plan.duty,
    phase: 'charge',
    beganAt: 0,
    endsAt: 0,
    goal: null,
    patrol: plan.patrolTo && [pointOf(plan.patrolTo), pointOf(plan)],
    side: pick(state.random, [-1, 1]),
    wantedHeading: plan.heading,
    wantedSpeed: speed,
    looksAt: ticksIn(between(state.random, 2, 4)),
    seesBoat: false,
    contact: null,
    gunsReadyAt: type.guns.map(() => 0),
    torpedoReadyAt: 0,
    dropReadyAt: 0,
  };
}
