// Nobody should be left lost: after a quiet minute, headquarters gives the nearest enemy's bearing.
import { bearingTo, nearestTo, pointOf } from '../../core/geometry';
import { wrapDegrees } from '../../core/maths';
import type { GameEvent } from './events';
import { enemiesAfloat } from './ships/fate';
import type { Sim } from './state';
import { ticksIn } from './time';

const HINT = { quietSeconds: 60, repeatSeconds: 30, roundingDegrees: 5 };

const ACTION: readonly GameEvent['type'][] = ['vesselHit', 'vesselAground', 'boatHit', 'launched'];

export const FIRST_HINT_AT = ticksIn(HINT.quietSeconds);

export function giveHint({ state, events }: Sim): void {
  if (events.some(({ type }) => ACTION.includes(type))) {
    state.hintsAt = state.tick + ticksIn(HINT.quietSeconds);
    state.hint = null;
    return;
  }
  const enemy = state.tick >= state.hintsAt && nearestTo(state.boat, enemiesAfloat(state));
  if (enemy && !state.ending) {
    const steps = Math.round(bearingTo(state.boat, enemy) / HINT.roundingDegrees);
    const heading = wrapDegrees(steps * HINT.roundingDegrees);
    state.hint = { ...pointOf(state.boat), heading };
    state.hintsAt = state.tick + ticksIn(HINT.repeatSeconds);
    events.push({ type: 'bearingHint', bearing: heading });
  }
}
