// Why an order of the captain's cannot be obeyed.
import { BLAST_METRES } from '../model/attack';
import { HOSE_KEEL_METRES } from '../model/boat';
import { wireOf } from './charges';
import { isDepth, type Order } from './commands';
import { isDiving } from './diver';
import type { Refusal } from './events';
import { isTowerOut, keelMetresOf } from './hull';
import { landmarksInSight } from './reckoning';
import type { Aboard } from './setting';
import { placingFor } from './targets';

function refusalOfDiver({ boat, scheme }: Aboard): Refusal | null {
  if (scheme.attack !== 'diver') {
    return 'noLock';
  }
  if (boat.job) {
    return 'busy';
  }
  return boat.diversLeft === 0 ? 'noDiver' : null;
}

function refusalOfCharge(aboard: Aboard): Refusal | null {
  const { boat, scheme } = aboard;
  if (boat.job) {
    return 'busy';
  }
  if (boat.chargesLeft === 0 || boat.diver?.hasCharge === false) {
    return 'noCharge';
  }
  if (scheme.attack === 'diver') {
    return boat.diver && !boat.diver.isHauledIn ? null : 'diverIsIn';
  }
  return placingFor(aboard) ? null : 'outOfReach';
}

/** The men will not fire where it would sink them outright, but they will where it may hurt. */
function refusalOfFire({ boat }: Aboard): Refusal | null {
  const wire = wireOf(boat);
  if (!wire) {
    return 'nothingPlaced';
  }
  if (boat.diver) {
    return 'diverIsOut';
  }
  return wire.nearestMetres < BLAST_METRES.fatal ? 'tooNear' : null;
}

export function refusalOf(aboard: Aboard, order: Order): Refusal | null {
  const { boat, state, stops } = aboard;
  switch (order) {
    case 'diver':
      return refusalOfDiver(aboard);
    case 'charge':
      return refusalOfCharge(aboard);
    case 'fire':
      return refusalOfFire(aboard);
    case 'hose':
      return !boat.isHoseOut && keelMetresOf(state, boat) > HOSE_KEEL_METRES
        ? 'tooDeepForHose'
        : null;
    case 'bearing':
      if (!isTowerOut(state, boat)) {
        return 'towerUnderWater';
      }
      return landmarksInSight(aboard).length > 0 ? null : 'noLandmark';
    case 'helmsman':
      return !boat.helmsman.isOn && boat.helmsman.leg >= stops.length ? 'planIsDone' : null;
    default:
      return isDiving(boat) && order !== 'rest' && (!isDepth(order) || order === 'surface')
        ? 'diverIsOut'
        : null;
  }
}
