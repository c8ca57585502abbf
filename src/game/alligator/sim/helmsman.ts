// The helmsman follows the plan leg by leg, and lays the boat off each target. The attack is the captain's.
import { bearingTo, distanceBetween, nearestOnLine, pointOf, seenFrom } from '../../core/geometry';
import { turnBetween } from '../../core/maths';
import { BLAST_METRES, LAY_OFF_METRES } from '../model/attack';
import { KEEL_METRES, OVERALL_HEIGHT_METRES } from '../model/boat';
import { planGap } from '../model/solids';
import { nearestOnTrack, type Stop } from '../plan/route';
import { wireOf } from './charges';
import { gapFromBoat } from './hull';
import { dropAnchor, isDiving, setDepth, setStroke } from './orders';
import type { Watch } from './setting';
import { courseFor, creepTo, holdCourse } from './steering';
import { nearestOnAxis } from './targets';
import { type Thing, thingOf } from './things';
import { ticksIn } from './time';

/** A waypoint is reached within this, by whoever steers, or once it is abeam within the larger. */
const ARRIVAL_METRES = { helmsman: 7, captain: 45 };
/** He stops following the leg this far before he would lie off the target, so as not to ram it. */
const SLOWING_METRES = 22;
/** The water that he leaves between the tower and a keel overhead. */
const HEADROOM_METRES = 0.9;
/** In a ship's path he anchors within the first of her track, and shifts if he finds he is off by the second. */
const IN_PATH_METRES = { near: 2, off: 4.5 };
/** A next leg that leads at least this far away from the charge will do to get clear. */
const AWAY_DEGREES = 95;
const WELL_CLEAR_METRES = BLAST_METRES.harmless + 25;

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

/** The depth from which the man-hole reaches a target, and a ship under way passes clear. */
function keelBeside({ state }: Watch, stop: Stop, { solid, isUnderWay }: Thing): number {
  const justUnder = state.tideMetres - solid.bottom + OVERALL_HEIGHT_METRES + HEADROOM_METRES;
  const justOver = state.tideMetres - solid.top;
  return isUnderWay ? justUnder : Math.max(justOver, Math.min(justUnder, KEEL_METRES[stop.depth]));
}

/** Says whether she lies where she should. */
function layOff(watch: Watch, stop: Stop, target: Thing): boolean {
  const { setting, boat, scheme } = watch;
  const isLying = boat.helmsman.phase === 'lying';
  if (scheme.attack === 'manhole') {
    boat.helmsman.keelMetres = keelBeside(watch, stop, target);
  }
  if (target.isUnderWay) {
    const spot = nearestOnTrack(setting.forces[target.id.index], stop);
    const metres = distanceBetween(boat.reckoning, spot);
    const isInPath = metres < (isLying ? IN_PATH_METRES.off : IN_PATH_METRES.near);
    if (!isInPath) {
      creepTo(watch, spot, metres);
    }
    return isInPath;
  }
  const gap =
    scheme.attack === 'manhole' ? gapFromBoat(boat, target.solid) : planGap(target.solid, boat);
  const toGo = gap - LAY_OFF_METRES[scheme.attack];
  if (toGo > (isLying ? 0.7 : 0)) {
    creepTo(watch, nearestOnAxis(target.solid, boat), toGo + 1);
    return false;
  }
  return true;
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

/** He takes her clear of the charge, by the next leg if that leads away, and waits for the order to fire. */
function clear(watch: Watch, stop: Stop): void {
  const { boat, stops } = watch;
  const { helmsman } = boat;
  const charge = boat.charges.at(0);
  if (!charge) {
    nextLeg(watch, stop);
  } else if (
    helmsman.isOn &&
    (charge.fixedTo || (wireOf(boat)?.nearestMetres ?? 0) > WELL_CLEAR_METRES)
  ) {
    dropAnchor(boat);
  } else if (helmsman.isOn) {
    const toCharge = bearingTo(boat, charge);
    const leadsAway = (to: Stop | typeof helmsman.from): boolean =>
      Math.abs(turnBetween(toCharge, bearingTo(boat, to))) > AWAY_DEGREES &&
      distanceBetween(to, nearestOnLine(to, charge, boat)) > BLAST_METRES.harmless;
    const away = { x: 2 * boat.x - charge.x, y: 2 * boat.y - charge.y };
    const refuge =
      [...stops.slice(helmsman.leg + 1, helmsman.leg + 2), helmsman.from].find(leadsAway) ?? away;
    const course = courseFor(watch, boat.reckoning, refuge, 'steady');
    holdCourse(boat, course);
    boat.anchor = null;
    setStroke(boat, Math.abs(turnBetween(boat.heading, course)) > 90 ? 'astern' : 'steady');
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
      clear(watch, stop);
      break;
  }
}
