import { distanceBetween, pointAt, pointOf } from '../../core/geometry';
import { between } from '../../core/random';
import { hurtHull } from './boat/damage';
import { elevationAt } from './chart';
import { isDived } from './ships/altitude';
import { type Contact, type DepthCharge, type Ship, type Sim, takeId } from './state';
import { TICK_SECONDS, ticksIn } from './time';

const CHARGE = {
  /** Dropped while the ship is within this distance of its contact. */
  dropMetres: 110,
  gapSeconds: 2,
  throwMetres: 35,
  sinkMetresPerSecond: 11,
  fuseErrorMetres: 14,
  blastMetres: 75,
  /** At the charge itself; it falls to nothing at the edge of the blast. */
  hullSeconds: 42,
};

export function tryDepthCharge({ state, events }: Sim, ship: Ship, contact: Contact): void {
  const { random } = state;
  if (
    state.tick < ship.dropReadyAt ||
    isDived(ship) ||
    distanceBetween(ship, contact) > CHARGE.dropMetres
  ) {
    return;
  }
  const at = pointAt(ship, between(random, 0, 360), between(random, 0, CHARGE.throwMetres));
  const fuseDepth =
    contact.depth + between(random, -CHARGE.fuseErrorMetres, CHARGE.fuseErrorMetres);
  state.depthCharges.push({ id: takeId(state), ...at, depth: 0, fuseDepth });
  ship.dropReadyAt = state.tick + ticksIn(CHARGE.gapSeconds);
  events.push({ type: 'depthChargeDropped', at });
}

export function sinkDepthCharges(sim: Sim): void {
  sim.state.depthCharges = sim.state.depthCharges.filter((charge) => sinksOn(sim, charge));
}

function sinksOn(sim: Sim, charge: DepthCharge): boolean {
  const { boat } = sim.state;
  charge.depth += CHARGE.sinkMetresPerSecond * TICK_SECONDS;
  if (charge.depth < Math.min(charge.fuseDepth, -elevationAt(sim.waters.chart, charge))) {
    return true;
  }
  sim.events.push({
    type: 'blast',
    blast: 'depthCharge',
    at: pointOf(charge),
    depth: charge.depth,
  });
  const across = distanceBetween(charge, boat);
  const down = charge.depth - boat.depth;
  const force = 1 - Math.sqrt(across * across + down * down) / CHARGE.blastMetres;
  if (force > 0) {
    hurtHull(sim, 'depthCharge', CHARGE.hullSeconds * force);
  }
  return false;
}
