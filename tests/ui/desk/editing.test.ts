import fc from 'fast-check';
import { expect, test } from 'vitest';
import { toPoint, toPosition } from '../../../src/game/alligator/chart/projection';
import { blankPlan, suggestedPlan } from '../../../src/game/alligator/plan/newPlan';
import { MAX_WAYPOINTS } from '../../../src/game/alligator/plan/plan';
import { gapToTarget, stopsOf, targetsOf } from '../../../src/game/alligator/plan/route';
import { RAIDS } from '../../../src/game/alligator/raids/raids';
import { pointAt } from '../../../src/game/core/geometry';
import {
  addWaypoint,
  removeWaypoint,
  routeOf,
  waypointsOf,
} from '../../../src/ui/desk/state/editing';
import { snapToGoal } from '../../../src/ui/desk/state/snap';
import { theatreOf } from '../../support/raids';

const PLAN = suggestedPlan(RAIDS.merrimack);
const SPOT = { latitude: 36.9, longitude: -76.3 };

test('a waypoint put into any leg takes its orders, and comes out again without a trace', () => {
  waypointsOf(PLAN).forEach(({ depth, effort }, index) => {
    const number = index + 1;
    const longer = addWaypoint(PLAN, routeOf(PLAN, number), number, SPOT);
    expect(waypointsOf(longer)[index]).toEqual({ ...SPOT, depth, effort });
    expect(removeWaypoint(longer, number)).toEqual(PLAN);
  });
});

test('a full plan takes no more waypoints', () => {
  const full = {
    ...PLAN,
    returnRoute: [],
    attackRoute: Array(MAX_WAYPOINTS).fill(PLAN.attackRoute[0]),
  };
  expect(addWaypoint(full, 'returnRoute', MAX_WAYPOINTS + 1, SPOT)).toBe(full);
});

test('a click anywhere near the target attacks it from outside its hull', async () => {
  const theatre = await theatreOf('merrimack');
  const [target] = targetsOf(theatre);
  const release = toPoint(theatre.chart, PLAN.release);
  const attacks = (bearing: number, metres: number) => {
    const click = pointAt(theatre.forces[target.index].at, bearing, metres);
    const point = snapToGoal(theatre, click, release, 150, true);
    const plan = addWaypoint(
      blankPlan(theatre.raid),
      'attackRoute',
      1,
      toPosition(theatre.chart, point),
    );
    expect(stopsOf(theatre, plan)[0].target).toEqual(target);
    expect(gapToTarget(theatre, target, point)).toBeGreaterThan(20);
  };
  fc.assert(fc.property(fc.nat(359), fc.nat(149), attacks), { seed: 1, numRuns: 40 });
});
