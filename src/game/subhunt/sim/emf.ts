// The EMF burst: a ring that spreads over the sea, sets off what crosses it and stalls the boat.
import { distanceBetween, type Point, pointOf } from '../../core/geometry';
import { isNearSurface } from './boat/condition';
import { hurtHull } from './boat/damage';
import { isLineClear } from './chart';
import { OPPOSITION, reloadTicks } from './difficulties';
import { loseShot } from './impacts';
import type { Sighting } from './readings';
import { isAfloat } from './ships/fate';
import { isClosingOn } from './shots';
import { type Ship, type Sim, type State, takeId, type Wave } from './state';
import { TICK_SECONDS, ticksIn } from './time';
import { VESSELS } from './vessels';

export const EMF = {
  metresPerSecond: 40,
  reachMetres: 360,
  rechargeSeconds: 24,
  /** A burst is fired at a shot, or at a boat in sight, that comes this close. */
  shotMetres: 300,
  boatMetres: 250,
  stallSeconds: 6,
  /** At the centre. The outer part of the ring only stalls. */
  hullSeconds: 60,
  harmMetres: 280,
} as const;

/** Ids of things start at 1. */
const BOAT_ID = 0;
/** No shot moves this far in its first tick. */
const LAUNCH_METRES = 7;

export function burstOf(state: State, ship: Ship): Sighting['burst'] {
  if (!VESSELS[ship.vessel].hasEmf || !OPPOSITION[state.difficulty].fightsBack || !isAfloat(ship)) {
    return null;
  }
  if (state.tick >= ship.emfReadyAt) {
    return 'charged';
  }
  return state.waves.some(({ sourceId }) => sourceId === ship.id) ? 'spreading' : 'recharging';
}

export function isCharged(state: State, ship: Ship): boolean {
  return burstOf(state, ship) === 'charged';
}

export function fireBursts(sim: Sim): void {
  const { state, events } = sim;
  for (const ship of state.ships) {
    if (isCharged(state, ship) && isProvoked(sim, ship)) {
      ship.emfReadyAt = state.tick + reloadTicks(state.difficulty, EMF.rechargeSeconds);
      state.waves.push({
        id: takeId(state),
        ...pointOf(ship),
        sourceId: ship.id,
        radius: 0,
        inside: [],
      });
      events.push({ type: 'emfBurst', at: pointOf(ship) });
    }
  }
}

function isProvoked({ state: { shots, boat }, waters }: Sim, ship: Ship): boolean {
  return (
    shots.some(
      (shot) => isClosingOn(shot, ship, EMF.shotMetres) && isLineClear(waters.chart, ship, shot),
    ) ||
    (ship.seesBoat && isNearSurface(boat) && distanceBetween(ship, boat) < EMF.boatMetres)
  );
}

export function spreadWaves(sim: Sim): void {
  const { state } = sim;
  for (const wave of state.waves) {
    wave.radius += EMF.metresPerSecond * TICK_SECONDS;
    for (const shot of state.shots) {
      // What is launched inside the ring has nothing to cross on its way in.
      if (enters(wave, shot.id, shot) && shot.travelled > LAUNCH_METRES) {
        loseShot(sim, shot, 'emf');
      }
    }
    if (enters(wave, BOAT_ID, state.boat) && isNearSurface(state.boat)) {
      strikeBoat(sim, wave);
    }
  }
  state.waves = state.waves.filter((wave) => wave.radius < EMF.reachMetres);
}

/** Notes what the front has just passed, so that it strikes each thing once. */
function enters(wave: Wave, id: number, point: Point): boolean {
  if (wave.inside.includes(id) || distanceBetween(wave, point) > wave.radius) {
    return false;
  }
  wave.inside.push(id);
  return true;
}

function strikeBoat(sim: Sim, wave: Wave): void {
  const { state, events } = sim;
  if (state.isGod) {
    return;
  }
  state.boat.stalledUntil = state.tick + ticksIn(EMF.stallSeconds);
  events.push({ type: 'stalled' });
  if (wave.radius < EMF.harmMetres) {
    hurtHull(sim, 'emf', EMF.hullSeconds * (1 - wave.radius / EMF.reachMetres));
  }
}
