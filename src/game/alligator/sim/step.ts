import { pointOf } from '../../core/geometry';
import { SECONDS_PER_MINUTE } from '../chart/clock';
import { tideAt } from '../chart/tide';
import { noteGround, tendHose, workPumps } from './ballast';
import { touchMines } from './blasts';
import { payOutWire, wireOf } from './charges';
import { AXIS_STEPS, type Commands } from './commands';
import { breathe, row } from './crew';
import { haulDiver, isDiving, walk } from './diver';
import { fightClose, sinkNets } from './enemy/closeQuarters';
import { landShots, serveGuns } from './enemy/guns';
import { keepLookout, sweepLamps } from './enemy/lookouts';
import { conShips } from './enemy/shipHandling';
import { moveShips } from './enemy/ships';
import type { VoyageEvent } from './events';
import { areGoalsMet, judge } from './goals';
import { feelContact, leak } from './harm';
import { followPlan } from './helmsman';
import { obey, workJob } from './orders';
import type { Engine } from './physics/engine';
import { carryReckoning, reckon } from './reckoning';
import { type Turn, type Watch, watchOf, type World } from './setting';
import { TICKS_PER_SECOND } from './time';

/** Raise it with any change that alters how a recording plays. */
export const RULES_VERSION = 1;

function takeHelm(watch: Watch, commands: Commands): void {
  const { boat, tell } = watch;
  if (boat.diver) {
    walk(watch, boat.diver, commands);
    return;
  }
  if (commands.rudder !== 0 && boat.helmsman.isOn && !boat.job) {
    boat.helmsman.isOn = false;
    boat.helmsman.keelMetres = null;
    tell({ type: 'helmTaken' });
  }
  if (!boat.helmsman.isOn && !isDiving(boat)) {
    boat.rudder = commands.rudder / AXIS_STEPS;
  }
}

function workBoat(watch: Watch, commands: Commands): void {
  for (const order of commands.orders) {
    obey(watch, order);
  }
  takeHelm(watch, commands);
  followPlan(watch);
  workJob(watch);
  workPumps(watch);
  row(watch);
}

function moveBoat(watch: Watch, engine: Engine): void {
  const { boat } = watch;
  const before = pointOf(boat);
  const diverBefore = pointOf(boat.diver ?? boat);
  feelContact(watch, engine.move(watch));
  haulDiver(boat, diverBefore);
  carryReckoning(watch, before);
  touchMines(watch);
}

/** What is slow enough to be looked at once a second. */
function passSecond(turn: Turn, watches: Watch[]): void {
  for (const watch of watches.filter(({ boat }) => !boat.fate)) {
    breathe(watch, 1);
    leak(watch, 1);
    tendHose(watch);
    noteGround(watch);
    reckon(watch, 1);
  }
  keepLookout(turn, 1);
  conShips(turn);
  serveGuns(turn, 1);
  fightClose(turn, 1);
}

/** One tick, with an engine and commands for each boat. It changes the state in place. */
export function step(
  { setting, state }: World,
  engines: readonly Engine[],
  commands: readonly Commands[],
): VoyageEvent[] {
  const turn: Turn = { setting, state, events: [] };
  const watches = state.boats.map((_, index) => watchOf(turn, index));
  const wereGoalsMet = areGoalsMet(turn);
  state.seconds =
    setting.itineraries[0].scheme.startMinutes * SECONDS_PER_MINUTE + state.tick / TICKS_PER_SECOND;
  state.tideMetres = tideAt(setting.tides, state.seconds);
  moveShips(turn);
  sweepLamps(turn);
  for (const [index, watch] of watches.entries()) {
    const wire = wireOf(watch.boat);
    if (!watch.boat.fate) {
      workBoat(watch, commands[index]);
    }
    moveBoat(watch, engines[index]);
    payOutWire(watch, wire);
  }
  landShots(turn);
  sinkNets(turn);
  if (state.tick % TICKS_PER_SECOND === 0) {
    passSecond(turn, watches);
  }
  if (!state.ending) {
    judge(turn, wereGoalsMet);
  }
  if (turn.events.some(({ type }) => type === 'destroyed')) {
    for (const engine of engines) {
      engine.clear();
    }
  }
  state.tick++;
  return turn.events;
}
