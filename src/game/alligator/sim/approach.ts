// How the helmsman lays the boat off a target, and takes her clear of the charge.
import { bearingTo, distanceBetween, nearestOnLine, type Point } from '../../core/geometry';
import { turnBetween } from '../../core/maths';
import { BLAST_METRES, LAY_OFF_METRES } from '../model/attack';
import { KEEL_METRES, OVERALL_HEIGHT_METRES } from '../model/boat';
import { planGap } from '../model/solids';
import { nearestOnTrack, type Stop } from '../plan/route';
import { wireOf } from './charges';
import { gapFromBoat } from './hull';
import { dropAnchor, setStroke } from './orders';
import type { Watch } from './setting';
import type { Charge } from './state';
import { courseFor, creepTo, holdCourse } from './steering';
import { nearestOnAxis } from './targets';
import type { Thing } from './things';

/** The water that he leaves between the tower and a keel overhead. */
const HEADROOM_METRES = 0.9;

/** In a ship's path he anchors within the first of her track, and shifts if he finds he is off by the second. */
const IN_PATH_METRES = { near: 2, off: 4.5 };

/** A next leg that leads at least this far away from the charge will do to get clear. */
const AWAY_DEGREES = 95;

const WELL_CLEAR_METRES = BLAST_METRES.harmless + 25;

/** The depth from which the man-hole reaches a target, and a ship under way passes clear. */
function keelBeside({ state }: Watch, stop: Stop, { solid, isUnderWay }: Thing): number {
  const justUnder = state.tideMetres - solid.bottom + OVERALL_HEIGHT_METRES + HEADROOM_METRES;
  const justOver = state.tideMetres - solid.top;
  return isUnderWay ? justUnder : Math.max(justOver, Math.min(justUnder, KEEL_METRES[stop.depth]));
}

/** Says whether she lies where she should. */
export function layOff(watch: Watch, stop: Stop, target: Thing): boolean {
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

/** He takes her clear of the charge, by the next leg if that leads away, and waits for the order to fire. */
export function getClear(watch: Watch, charge: Charge): void {
  const { boat, stops } = watch;
  const { leg, from } = boat.helmsman;
  if (charge.fixedTo || (wireOf(boat)?.nearestMetres ?? 0) > WELL_CLEAR_METRES) {
    dropAnchor(boat);
    return;
  }
  const toCharge = bearingTo(boat, charge);
  const leadsAway = (to: Point): boolean =>
    Math.abs(turnBetween(toCharge, bearingTo(boat, to))) > AWAY_DEGREES &&
    distanceBetween(to, nearestOnLine(to, charge, boat)) > BLAST_METRES.harmless;
  const straightAway = { x: 2 * boat.x - charge.x, y: 2 * boat.y - charge.y };
  const refuge = [...stops.slice(leg + 1, leg + 2), from].find(leadsAway) ?? straightAway;
  const course = courseFor(watch, boat.reckoning, refuge, 'steady');
  holdCourse(boat, course);
  boat.anchor = null;
  setStroke(boat, Math.abs(turnBetween(boat.heading, course)) > 90 ? 'astern' : 'steady');
}
