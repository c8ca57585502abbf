// Chooses from where a blast or a sinking is watched.
import type { Vector3 } from 'three';
import {
  bearingTo,
  distanceBetween,
  nearestOnLine,
  type Point,
  pointAt,
} from '../../../core/geometry';
import { clamp, sinDegrees, turnBetween } from '../../../core/maths';
import { depthAt } from '../../chart/depth';
import { FORCES } from '../../model/forces';
import { planGap } from '../../model/solids';
import type { World } from '../../sim/setting';
import { nearestOnAxis } from '../../sim/targets';
import { leastBy, standingTargets, thingsIn } from '../../sim/things';
import { vectorOf } from './frame';

export interface Spectacle {
  centre: Vector3;
  /** In which the camera looks. */
  bearing: number;
  metres: number;
  /** What is to be seen lies on the water, and is best looked down on. */
  isLow: boolean;
  /** Real seconds since it began. */
  seconds: number;
}

/** The whole column of a blast fits the picture from this far. */
const RANGE_METRES = { least: 85, most: 110, perLength: 1.7, mine: 48 };
/** A blast this near a ship is watched with her. */
const SHIP_METRES = 55;
const BEARINGS = Array.from({ length: 24 }, (_, step) => 15 * step);
const SIGHT_LINE_SHARES = [0.4, 0.6, 0.8, 1];
/** What each fault of a viewpoint counts against it. */
const FAULTS = { blocked: 3, endOn: 1.5, farSide: 2 };

function isAtBridge({ setting }: World, blast: Point): boolean {
  return setting.obstructions.some(
    ({ kind, from, to }) =>
      kind === 'bridge' && distanceBetween(blast, nearestOnLine(blast, from, to)) < SHIP_METRES,
  );
}

export function spectacleAt(
  world: World,
  blast: Point,
  of: 'charge' | 'mine' = 'charge',
): Spectacle {
  const { setting, state } = world;
  const ships = state.units.flatMap((unit, index) => {
    const { hull } = FORCES[setting.forces[index].kind];
    return hull && unit.isPresent && distanceBetween(unit, blast) < SHIP_METRES
      ? [{ unit, hull }]
      : [];
  });
  const ship = leastBy(ships, ({ unit, hull }) => distanceBetween(unit, blast) / hull.length);
  const centre = ship
    ? { x: (2 * ship.unit.x + blast.x) / 3, y: (2 * ship.unit.y + blast.y) / 3 }
    : blast;
  const { least, most, perLength, mine } = RANGE_METRES;
  const metres = of === 'mine' ? mine : clamp((ship?.hull.length ?? 0) * perLength, least, most);
  const solids = thingsIn(world).map(({ solid }) => solid);
  const isBlocked = (point: Point) =>
    depthAt(setting.chart, point, state.tideMetres) < 0 ||
    solids.some((solid) => solid.top > state.tideMetres && planGap(solid, point) < 8);
  const faultsOf = (bearing: number) => {
    const sightLine = SIGHT_LINE_SHARES.map((share) => pointAt(centre, bearing, -metres * share));
    const blocked = FAULTS.blocked * sightLine.filter(isBlocked).length;
    if (!ship) {
      return blocked + Math.abs(turnBetween(bearing, bearingTo(state.boats[0], blast))) / 180;
    }
    const abeam = sinDegrees(bearing - ship.unit.heading);
    const isFarSide = abeam * sinDegrees(bearingTo(blast, ship.unit) - ship.unit.heading) < 0;
    return (
      blocked + FAULTS.endOn * Math.abs(Math.abs(abeam) - 0.87) + (isFarSide ? FAULTS.farSide : 0)
    );
  };
  return {
    centre: vectorOf(centre, 0),
    bearing: leastBy(BEARINGS, faultsOf) ?? 0,
    metres,
    isLow: !ship && !isAtBridge(world, blast),
    seconds: 0,
  };
}

/** Before any blast: the charge that is about to be fired, or else the nearest target. */
export function expectedSpectacle(world: World): Spectacle | null {
  const [boat] = world.state.boats;
  const target = leastBy(standingTargets(world), ({ solid }) => planGap(solid, boat));
  const at = boat.charges.at(0) ?? (target && nearestOnAxis(target.solid, boat));
  return at && spectacleAt(world, at);
}
