// Where each ship wants to go, and how she keeps off shoals, obstructions and other ships.
import {
  bearingTo,
  distanceBetween,
  METRES_PER_SECOND_PER_KNOT,
  type Point,
  pointAt,
} from '../../../core/geometry';
import { turnBetween, wrapDegrees } from '../../../core/maths';
import { between } from '../../../core/random';
import { isOnChart } from '../../chart/chart';
import { depthAt } from '../../chart/depth';
import { FORCES, type Hull } from '../../model/forces';
import { planGap } from '../../model/solids';
import type { Force } from '../../raids/raid';
import { trackOf } from '../../raids/theatre';
import type { World } from '../setting';
import type { Unit } from '../state';
import { isStanding, type Thing, thingsIn } from '../things';

const UNDER_KEEL_METRES = 0.25;
/** She tries her wanted heading, then ever farther to each side. */
const SHEERS_DEGREES = [0, 25, -25, 50, -50, 85, -85, 125, -125, 180];
const SEARCH_METRES = 160;
/** Shares of her top speed. */
const PACE = { wander: 0.35, search: 0.55, turning: 0.4 };
/** A boat lies this near to board; a ship shows her broadside at this share of its range. */
const STAND_OFF = { boatMetres: 14, rangeShare: 0.5 };
/** The chance each second that she gives up a place that she may never reach. */
const RESTLESSNESS = 0.004;

type Helm = Unit['helm'];

function roam({ state }: World, unit: Unit, hull: Hull, centre: Point, radius: number): Point {
  const { random } = state;
  const isDone =
    !unit.goal ||
    distanceBetween(unit, unit.goal) < hull.length ||
    between(random, 0, 1) < RESTLESSNESS;
  if (!unit.goal || isDone) {
    unit.goal = pointAt(centre, between(random, 0, 360), radius * Math.sqrt(between(random, 0, 1)));
  }
  return unit.goal;
}

function hunt(unit: Unit, { kind }: Force<Point>, hull: Hull, quarry: Point): Helm {
  const { weapon } = FORCES[kind];
  const bearing = bearingTo(unit, quarry);
  const metres = distanceBetween(unit, quarry);
  if (weapon?.isBroadside && metres < weapon.rangeMetres * STAND_OFF.rangeShare) {
    const side = turnBetween(unit.heading, bearing) > 0 ? -90 : 90;
    return { heading: wrapDegrees(bearing + side), speed: hull.topSpeed * PACE.wander };
  }
  const toGo = metres - STAND_OFF.boatMetres - hull.length / 2;
  return { heading: bearing, speed: Math.max(0, Math.min(hull.topSpeed, toGo / 10)) };
}

function wantedHelm(world: World, unit: Unit, force: Force<Point>, hull: Hull): Helm {
  const { duty } = force;
  const towards = (point: Point, speed: number): Helm => ({
    heading: bearingTo(unit, point),
    speed,
  });
  if (unit.lastSeen && (unit.mode === 'chase' || unit.mode === 'attack')) {
    return hunt(unit, force, hull, unit.lastSeen);
  }
  if (unit.lastSeen && unit.mode === 'search') {
    return towards(
      roam(world, unit, hull, unit.lastSeen, SEARCH_METRES),
      hull.topSpeed * PACE.search,
    );
  }
  unit.mode = 'wander';
  if (duty?.kind === 'guard') {
    return towards(
      roam(world, unit, hull, force.at, duty.radiusMetres),
      hull.topSpeed * PACE.wander,
    );
  }
  const track = trackOf(force);
  if (distanceBetween(unit, track[unit.routeLeg]) < 1.5 * hull.length) {
    unit.routeLeg = (unit.routeLeg % (track.length - 1)) + 1;
  }
  return towards(track[unit.routeLeg], (duty?.knots ?? 0) * METRES_PER_SECOND_PER_KNOT);
}

function floatsAt({ setting, state }: World, hull: Hull, point: Point): boolean {
  const { chart } = setting;
  return (
    isOnChart(chart, point) &&
    depthAt(chart, point, state.tideMetres) >= hull.draught + UNDER_KEEL_METRES
  );
}

function keepClear(world: World, unit: Unit, hull: Hull, wanted: Helm, others: Thing[]): Helm {
  const lookAhead = hull.length + 8 * wanted.speed;
  const near = others.filter(
    ({ solid }) =>
      solid.top > world.state.tideMetres - hull.draught &&
      planGap(solid, unit) < lookAhead + hull.beam,
  );
  const isClear = (heading: number): boolean =>
    [0.2, 0.4, 0.6, 0.8, 1].every((share) => {
      const point = pointAt(unit, heading, share * lookAhead);
      const isOpen = ({ solid }: Thing): boolean =>
        planGap(solid, point) > Math.min(hull.beam + lookAhead / 10, planGap(solid, unit));
      return floatsAt(world, hull, point) && near.every(isOpen);
    });
  // She sheers to the side that she is on already, or she would dither before an obstacle.
  const side = turnBetween(wanted.heading, unit.heading) < 0 ? -1 : 1;
  const heading = SHEERS_DEGREES.map((sheer) => wrapDegrees(wanted.heading + side * sheer)).find(
    isClear,
  );
  if (heading === undefined) {
    return { heading: wanted.heading, speed: 0 };
  }
  const isTurning = Math.abs(turnBetween(unit.heading, heading)) > 20;
  if (isTurning && !isClear(unit.heading)) {
    return { heading, speed: 0 };
  }
  return {
    heading,
    speed: isTurning ? Math.min(wanted.speed, hull.topSpeed * PACE.turning) : wanted.speed,
  };
}

export function conShips(world: World): void {
  const things = thingsIn(world);
  for (const [index, force] of world.setting.forces.entries()) {
    const unit = world.state.units[index];
    const { hull } = FORCES[force.kind];
    if (hull && force.duty && force.duty.kind !== 'passage' && isStanding(unit)) {
      const others = things.filter(({ id }) => id.list !== 'forces' || id.index !== index);
      unit.helm = keepClear(world, unit, hull, wantedHelm(world, unit, force, hull), others);
    }
  }
}
