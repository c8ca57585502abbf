import { clamp } from '../../../core/maths';
import { BOAT } from '../boatSpec';
import type { Resource } from '../kinds';
import type { Sim } from '../state';
import { TICK_SECONDS } from '../time';
import { isAtPeriscopeDepth } from './condition';

const ALARM_PERCENTS = [30, 15, 0];

export function changeResource({ state, events }: Sim, resource: Resource, percent: number): void {
  const before = state.boat[resource];
  const after = state.isGod ? 100 : clamp(before + percent, 0, 100);
  state.boat[resource] = after;
  const passed = ALARM_PERCENTS.findLast((alarm) => before > alarm && after <= alarm);
  if (passed !== undefined) {
    events.push({ type: 'resourceLow', resource, percent: passed });
  }
}

export function breathe(sim: Sim): void {
  const rate = isAtPeriscopeDepth(sim.state.boat) ? BOAT.airGainPerSecond : -BOAT.airUsePerSecond;
  changeResource(sim, 'air', rate * TICK_SECONDS);
}
