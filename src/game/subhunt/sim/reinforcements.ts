// Enemies that keep coming until their source is sunk.
import { bearingTo, type Point, pointAt, pointOf } from '../../core/geometry';
import { between } from '../../core/random';
import { isLineClear, isOnChart } from './chart';
import { createShip } from './ships/createShip';
import { isAfloat } from './ships/fate';
import type { Reinforcement, Ship, Sim } from './state';
import { VESSELS } from './vessels';

export function sendReinforcements(sim: Sim): void {
  const { state } = sim;
  if (!state.ending) {
    state.reinforcements = state.reinforcements.filter((each) => goesOn(sim, each));
  }
}

function goesOn(sim: Sim, reinforcement: Reinforcement): boolean {
  const { state, events } = sim;
  const source = state.ships.find((ship) => ship.id === reinforcement.sourceId && isAfloat(ship));
  if (!source) {
    events.push({ type: 'reinforcementsStopped', vessel: reinforcement.vessel });
    return false;
  }
  if (reinforcement.when === 'always' || state.isSpotted) {
    reinforcement.ticksToGo--;
  }
  if (reinforcement.ticksToGo <= 0) {
    reinforcement.ticksToGo = reinforcement.everyTicks;
    reinforcement.left--;
    send(sim, reinforcement, source);
  }
  return reinforcement.left > 0;
}

function send(sim: Sim, reinforcement: Reinforcement, source: Ship): void {
  const { vessel, maxKnots, duty, arrival, when } = reinforcement;
  const at = arrival ?? beside(sim, source);
  const heading = arrival ? bearingTo(at, source) : bearingTo(source, at);
  const plan = { ...at, heading, vessel, maxKnots, duty, name: null, patrolTo: null };
  sim.state.ships.push(createShip(sim.state, sim.waters.chart, plan));
  sim.events.push({ type: 'reinforced', vessel, source: source.vessel, when, at: pointOf(source) });
}

function beside({ state, waters: { chart } }: Sim, source: Ship): Point {
  const at = pointAt(source, between(state.random, 0, 360), VESSELS[source.vessel].lengthMetres);
  return isOnChart(chart, at) && isLineClear(chart, source, at, 1) ? at : pointOf(source);
}
