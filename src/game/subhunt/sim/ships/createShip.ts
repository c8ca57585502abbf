import { METRES_PER_SECOND_PER_KNOT, pointOf } from '../../../core/geometry';
import { between, pick } from '../../../core/random';
import type { Chart } from '../chart';
import { OPPOSITION } from '../difficulties';
import type { ShipPlan } from '../level';
import { type Ship, type State, takeId } from '../state';
import { LONG_AGO, ticksIn } from '../time';
import { VESSELS } from '../vessels';
import { ARMOUR } from '../vesselType';
import { flyingHeight } from './altitude';

/** An undisturbed ship makes this share of its class's top speed. */
const CRUISING_SHARE = 0.5;

export function createShip(state: State, chart: Chart, plan: Omit<ShipPlan, 'difficulties'>): Ship {
  const type = VESSELS[plan.vessel];
  const pace = METRES_PER_SECOND_PER_KNOT * OPPOSITION[state.difficulty].speed;
  const topSpeed = (plan.maxKnots ?? type.topKnots) * pace;
  const cruisingSpeed = Math.min(topSpeed, type.topKnots * CRUISING_SHARE * pace);
  const speed = plan.duty === 'parked' || plan.duty === 'rotating' ? 0 : cruisingSpeed;
  return {
    id: takeId(state),
    vessel: plan.vessel,
    name: plan.name,
    x: plan.x,
    y: plan.y,
    heading: plan.heading,
    altitude: type.kind === 'aircraft' ? flyingHeight(chart, plan) : 0,
    speed,
    topSpeed,
    cruisingSpeed,
    hitPoints: ARMOUR[type.armour],
    duty: plan.duty,
    state: plan.duty,
    phase: 'charge',
    beganAt: state.tick,
    endsAt: state.tick,
    veersAt: state.tick,
    goal: null,
    patrol: plan.patrolTo && [pointOf(plan.patrolTo), pointOf(plan)],
    side: pick(state.random, [-1, 1]),
    wantedHeading: plan.heading,
    wantedSpeed: speed,
    isDiving: false,
    breathesAt: state.tick + ticksIn((type.dives?.upSeconds ?? 0) * between(state.random, 1, 1.5)),
    huntedSeconds: 0,
    harassedAt: LONG_AGO,
    heedlessUntil: 0,
    keenUntil: 0,
    looksAt: state.tick + ticksIn(between(state.random, 2, 4)),
    seesBoat: false,
    contact: null,
    gunsReadyAt: type.guns.map(() => 0),
    torpedoReadyAt: 0,
    dropReadyAt: 0,
    emfReadyAt: 0,
    throwReadyAt: 0,
  };
}
