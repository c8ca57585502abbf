// The helmsman follows the plan leg by leg. The attack is the captain's.
import { bearingTo, distanceBetween, pointOf, seenFrom } from '../../core/geometry';
import { LAY_OFF_METRES } from '../model/attack';
import { planGap } from '../model/solids';
import type { Stop } from '../plan/route';
import { getClear, layOff } from './approach';
import { isDiving } from './diver';
import { dropAnchor, setDepth, setStroke } from './orders';
import type { Watch } from './setting';
import { courseFor, holdCourse } from './steering';
import { type Thing, thingOf } from './things';
import { ticksIn } from './time';

/** A waypoint is reached within this, by whoever steers, or once it is abeam within the larger. */
const ARRIVAL_METRES = { helmsman: 7, captain: 45 };
/** He stops following the leg this far before he would lie off the target, so as not to ram it. */
const SLOWING_METRES = 22;

function nextLeg({ boat, stops, tell }: Watch, stop: Stop): void {
  const { helmsman } = boat;
  helmsman.leg++;
  helmsman.phase = 'starting';
  helmsman.from = pointOf(stop);
  if (helmsman.leg >= stops.length) {
    tell({ type: 'planDone' });
    if (helmsman.isOn) {
      dropAnchor(boat);
    }
    helmsman.isOn = false;
  }
}

function targetOf(watch: Watch, stop: Stop): Thing | null {
  const { boat, scheme } = watch;
  const canAttack = boat.chargesLeft > 0 && (scheme.attack === 'manhole' || boat.diversLeft > 0);
  return stop.target && canAttack ? thingOf(watch, stop.target) : null;
}

function hasArrived({ boat }: Watch, stop: Stop): boolean {
  const { reckoning, helmsman } = boat;
  const leg = { x: stop.x, y: stop.y, heading: bearingTo(helmsman.from, stop) };
  const { ahead, right } = seenFrom(leg, reckoning);
  const reach = helmsman.isOn ? ARRIVAL_METRES.helmsman : ARRIVAL_METRES.captain;
  return (
    distanceBetween(reckoning, stop) < reach ||
    (ahead > 0 && Math.abs(right) < ARRIVAL_METRES.captain)
  );
}

function start({ boat, tell }: Watch, stop: Stop): void {
  if (boat.depth !== stop.depth) {
    tell({ type: 'obeyed', order: stop.depth, byHelmsman: true });
  }
  if (boat.stroke !== stop.effort) {
    tell({ type: 'obeyed', order: stop.effort, byHelmsman: true });
  }
  setDepth(boat, stop.depth);
  setStroke(boat, stop.effort);
  boat.helmsman.phase = 'sailing';
}

function arrive({ boat, state, tell }: Watch, stop: Stop): void {
  tell({ type: 'waypoint', leg: boat.helmsman.leg });
  boat.helmsman.phase = 'waiting';
  boat.helmsman.waitUntilTick = state.tick + ticksIn(stop.waitSeconds);
  if (stop.waitSeconds > 0 && boat.helmsman.isOn) {
    dropAnchor(boat);
    tell({ type: 'waiting' });
  }
}

/** Near a target he leaves the leg, and the waypoint is reached when she lies off. */
function sail(watch: Watch, stop: Stop): void {
  const { boat, scheme } = watch;
  const { helmsman } = boat;
  const target = targetOf(watch, stop);
  const isNear =
    target?.isUnderWay === false &&
    planGap(target.solid, boat) < LAY_OFF_METRES[scheme.attack] + SLOWING_METRES;
  const isAttackMade = stop.target !== null && boat.charges.length > 0;
  if (hasArrived(watch, stop) || isAttackMade || (isNear && !helmsman.isOn)) {
    arrive(watch, stop);
  } else if (!helmsman.isOn) {
    return;
  } else if (helmsman.phase === 'starting') {
    start(watch, stop);
  } else if (!isNear) {
    holdCourse(boat, courseFor(watch, helmsman.from, stop, stop.effort));
  } else if (layOff(watch, stop, target)) {
    arrive(watch, stop);
  }
}

/** A captain who has attacked in his own way has no more use for the legs that led there. */
function skipSpentLegs({ boat, stops, ...world }: Watch): void {
  const { helmsman } = boat;
  const attack = stops.findIndex(({ target }, leg) => leg >= helmsman.leg && target !== null);
  const target = stops[attack]?.target;
  if (attack >= helmsman.leg && target && !thingOf(world, target)) {
    helmsman.leg = attack + 1;
    helmsman.phase = 'starting';
    helmsman.from = pointOf(boat.reckoning);
  }
}

function attend(watch: Watch, stop: Stop): void {
  const { boat, tell } = watch;
  const target = targetOf(watch, stop);
  if (boat.charges.length > 0) {
    boat.helmsman.phase = 'clearing';
  } else if (!target) {
    nextLeg(watch, stop);
  } else if (!boat.helmsman.isOn) {
    return;
  } else if (!layOff(watch, stop, target)) {
    boat.helmsman.phase = 'closing';
  } else if (boat.helmsman.phase !== 'lying') {
    boat.helmsman.phase = 'lying';
    dropAnchor(boat);
    tell({ type: 'lyingOff' });
  }
}

function withdraw(watch: Watch, stop: Stop): void {
  const { charges, helmsman } = watch.boat;
  if (charges.length === 0) {
    nextLeg(watch, stop);
  } else if (helmsman.isOn) {
    getClear(watch, charges[0]);
  }
}

/** He keeps count of the legs while the captain steers, so that he can take over anywhere. */
export function followPlan(watch: Watch): void {
  const { boat, state, stops } = watch;
  const { helmsman } = boat;
  if (!helmsman.isOn) {
    skipSpentLegs(watch);
  }
  const stop = stops.at(helmsman.leg);
  if (!stop || isDiving(boat) || boat.job?.kind === 'placing') {
    return;
  }
  switch (helmsman.phase) {
    case 'starting':
    case 'sailing':
      sail(watch, stop);
      break;
    case 'waiting':
      if (state.tick >= helmsman.waitUntilTick) {
        helmsman.phase = 'closing';
      }
      break;
    case 'closing':
    case 'lying':
      attend(watch, stop);
      break;
    case 'clearing':
      withdraw(watch, stop);
      break;
  }
}
