// What creatures throw. Unlike a shell it flies in plain sight to a fixed spot, so it can be dodged.
import { distanceBetween, interceptPoint, pointAt, pointOf } from '../../core/geometry';
import { between } from '../../core/random';
import { isAtPeriscopeDepth } from './boat/condition';
import { breakSystem, hurtHull } from './boat/damage';
import { reloadTicks } from './difficulties';
import { isDived } from './ships/altitude';
import { type Projectile, type Ship, type Sim, takeId } from './state';
import { ticksIn } from './time';
import { VESSELS } from './vessels';
import type { Thrown } from './vesselType';

interface ThrownType {
  metresPerSecond: number;
  rangeMetres: number;
  reloadSeconds: number;
  splashMetres: number;
  hullSeconds: number;
  /** What it does to the periscope's glass. */
  lensSeconds: number;
}

export const THROWN: Record<Thrown, ThrownType> = {
  venom: {
    metresPerSecond: 130,
    rangeMetres: 620,
    reloadSeconds: 5,
    splashMetres: 26,
    hullSeconds: 13,
    lensSeconds: 3,
  },
  barrel: {
    metresPerSecond: 95,
    rangeMetres: 800,
    reloadSeconds: 8,
    splashMetres: 38,
    hullSeconds: 24,
    lensSeconds: 0,
  },
};

/** The aim is off by up to this share of the range. */
const SCATTER_SHARE = 0.08;

export function throwThings(sim: Sim): void {
  const { state } = sim;
  for (const ship of state.ships) {
    const { throws } = VESSELS[ship.vessel];
    if (throws && canThrow(sim, ship, THROWN[throws])) {
      throwAtBoat(sim, ship, throws);
    }
  }
}

function canThrow({ state }: Sim, ship: Ship, { rangeMetres }: ThrownType): boolean {
  return (
    ship.state === 'attacking' &&
    ship.seesBoat &&
    state.tick >= ship.throwReadyAt &&
    !isDived(ship) &&
    isAtPeriscopeDepth(state.boat) &&
    distanceBetween(ship, state.boat) <= rangeMetres
  );
}

function throwAtBoat({ state, events }: Sim, ship: Ship, thrown: Thrown): void {
  const { boat, random, tick } = state;
  const { metresPerSecond, reloadSeconds } = THROWN[thrown];
  const lead = interceptPoint(ship, metresPerSecond, boat) ?? boat;
  const metres = distanceBetween(ship, lead);
  state.projectiles.push({
    id: takeId(state),
    thrown,
    from: pointOf(ship),
    to: pointAt(lead, between(random, 0, 360), between(random, 0, SCATTER_SHARE * metres)),
    thrownAt: tick,
    landsAt: tick + 1 + ticksIn(metres / metresPerSecond),
  });
  ship.throwReadyAt = tick + reloadTicks(state.difficulty, reloadSeconds);
  events.push({ type: 'thrown', thrown, at: pointOf(ship) });
}

export function landProjectiles(sim: Sim): void {
  sim.state.projectiles = sim.state.projectiles.filter((each) => fliesOn(sim, each));
}

function fliesOn(sim: Sim, { thrown, to, landsAt }: Projectile): boolean {
  const { boat, tick } = sim.state;
  if (tick < landsAt) {
    return true;
  }
  const { splashMetres, hullSeconds, lensSeconds } = THROWN[thrown];
  sim.events.push({ type: 'thrownSplash', thrown, at: to });
  if (isAtPeriscopeDepth(boat) && distanceBetween(boat, to) <= splashMetres) {
    hurtHull(sim, thrown, hullSeconds);
    if (lensSeconds > 0) {
      breakSystem(sim, 'periscope', lensSeconds, thrown);
    }
  }
  return false;
}
