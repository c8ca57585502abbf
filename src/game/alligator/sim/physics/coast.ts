// With nothing to touch, a rigid body only carries on as it moves, which needs no physics world.
import { pointOf } from '../../../core/geometry';
import { planGap } from '../../model/solids';
import type { TargetId } from '../../plan/route';
import { gapFromBoat, HALF_AXIS_METRES, keelMetresOf, waterUnder } from '../hull';
import type { Aboard } from '../setting';
import type { Boat } from '../state';
import { thingOf, thingsIn } from '../things';
import { TICK_SECONDS } from '../time';
import { NEAR_METRES } from './patch';
import { aheadOf, headingOf, turned } from './vectors';

/** More than the bed rises between two soundings, and than she and a ship close in a tick. */
const ROOM_METRES = { bed: 0.5, thing: 1.5 };

export function thingsNear(aboard: Aboard): TargetId[] {
  const here = pointOf(aboard.boat);
  return thingsIn(aboard)
    .filter(({ solid }) => planGap(solid, here) <= NEAR_METRES)
    .map(({ id }) => id);
}

export function isInOpenWater(aboard: Aboard, near: readonly TargetId[]): boolean {
  const { state, boat } = aboard;
  const dip = Math.abs(aheadOf(boat.attitude).y) * HALF_AXIS_METRES;
  const isClearOf = (id: TargetId): boolean => {
    const thing = thingOf(aboard, id);
    return !thing || gapFromBoat(boat, thing.solid) > ROOM_METRES.thing + dip;
  };
  return (
    !boat.diver &&
    waterUnder(aboard) - keelMetresOf(state, boat) > ROOM_METRES.bed + dip &&
    near.every(isClearOf)
  );
}

export function coast(boat: Boat): void {
  const { velocity, spin } = boat;
  boat.x += velocity.x * TICK_SECONDS;
  boat.y += velocity.z * TICK_SECONDS;
  boat.elevation += velocity.y * TICK_SECONDS;
  boat.attitude = turned(boat.attitude, spin, TICK_SECONDS);
  boat.heading = headingOf(boat.attitude);
}
