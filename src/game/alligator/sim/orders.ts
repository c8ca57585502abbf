// What each of the captain's orders does.
import { pointOf } from '../../core/geometry';
import { DIVER, MANHOLE } from '../model/attack';
import { usesHose } from '../model/boat';
import { fireCharges } from './blasts';
import { placeCharge } from './charges';
import { type Depth, isDepth, isStroke, type Order, type Stroke } from './commands';
import { letDiverOut } from './diver';
import { landmarksInSight, takeBearing } from './reckoning';
import { refusalOf } from './refusals';
import type { Watch } from './setting';
import type { Boat } from './state';
import { TICK_SECONDS } from './time';

export function setStroke(boat: Boat, stroke: Stroke): void {
  boat.stroke = stroke;
  if (stroke !== 'rest') {
    boat.anchor = null;
  }
}

export function setDepth(boat: Boat, depth: Depth): void {
  boat.depth = depth;
  boat.isHoseOut = depth !== 'bottom' && usesHose(depth);
  boat.helmsman.keelMetres = null;
}

export function dropAnchor(boat: Boat): void {
  boat.anchor ??= pointOf(boat);
  boat.stroke = 'rest';
  boat.rudder = 0;
}

function sendOrHaulDiver({ boat }: Watch): void {
  if (boat.diver) {
    boat.diver.isHauledIn = !boat.diver.isHauledIn;
    return;
  }
  dropAnchor(boat);
  if (boat.depth === 'surface') {
    // The lock has to be under water.
    setDepth(boat, 'awash');
  }
  boat.job = { kind: 'lockOut', secondsLeft: DIVER.lockSeconds };
}

function carryOut(watch: Watch, order: Exclude<Order, Stroke | Depth>): void {
  const { boat } = watch;
  switch (order) {
    case 'anchor':
      boat.helmsman.isOn = false;
      if (boat.anchor) {
        boat.anchor = null;
      } else {
        dropAnchor(boat);
      }
      break;
    case 'hose':
      boat.isHoseOut = !boat.isHoseOut;
      break;
    case 'helmsman':
      boat.helmsman.isOn = !boat.helmsman.isOn;
      if (boat.helmsman.phase === 'sailing') {
        boat.helmsman.phase = 'starting';
      }
      break;
    case 'bearing':
      takeBearing(watch, landmarksInSight(watch));
      break;
    case 'diver':
      sendOrHaulDiver(watch);
      break;
    case 'charge':
      boat.job = { kind: 'placing', secondsLeft: (boat.diver ? DIVER : MANHOLE).placingSeconds };
      break;
    case 'fire':
      fireCharges(watch);
      break;
  }
}

export function obey(watch: Watch, order: Order): void {
  const why = refusalOf(watch, order);
  if (why) {
    watch.tell({ type: 'refused', order, why });
    return;
  }
  watch.tell({ type: 'obeyed', order, byHelmsman: false });
  if (isStroke(order)) {
    setStroke(watch.boat, order);
  } else if (isDepth(order)) {
    setDepth(watch.boat, order);
  } else {
    carryOut(watch, order);
  }
}

export function workJob(watch: Watch): void {
  const { boat, tell } = watch;
  const { job } = boat;
  if (!job) {
    return;
  }
  job.secondsLeft -= TICK_SECONDS;
  if (job.secondsLeft > 0) {
    return;
  }
  boat.job = null;
  if (job.kind === 'lockOut') {
    letDiverOut(watch);
  } else if (job.kind === 'placing') {
    placeCharge(watch);
  } else {
    tell({ type: 'diverIn' });
  }
}
