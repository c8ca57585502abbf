import type { Refusal, Warning } from './events';
import type { Sim, State } from './state';
import { LONG_AGO, ticksIn } from './time';

const REPEAT_SECONDS = 5;

export function refuse(sim: Sim, reason: Refusal): void {
  sim.events.push({ type: 'refused', reason });
}

/** Whether this warning is so fresh that it is not given again. */
export function isWarningFresh(state: State, warning: Warning): boolean {
  return state.tick - (state.warnedAt[warning] ?? LONG_AGO) < ticksIn(REPEAT_SECONDS);
}

export function warn({ state, events }: Sim, warning: Warning): void {
  if (!isWarningFresh(state, warning)) {
    state.warnedAt[warning] = state.tick;
    events.push({ type: 'warning', warning });
  }
}
