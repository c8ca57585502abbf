import { Autopilot } from './pilot/autopilot';
import type { Result, Run } from './run';
import { NO_COMMANDS } from './sim/commands';
import { ticksIn } from './sim/time';

export const PILOT_IDS = ['auto', 'idle'] as const;
export type PilotId = (typeof PILOT_IDS)[number];

const DEFAULT_LIMIT_SECONDS = 1800;

interface Options {
  pilot: PilotId;
  limitSeconds?: number;
}

/** Plays a run to its end, or to the time limit, as fast as it goes. */
export function playOut(
  run: Run,
  { pilot, limitSeconds = DEFAULT_LIMIT_SECONDS }: Options,
): Result {
  const autopilot = pilot === 'auto' ? new Autopilot(run.setup.level.scanChart) : null;
  while (!run.state.ending && run.state.tick < ticksIn(limitSeconds)) {
    run.advance(autopilot?.command(() => run.read()) ?? NO_COMMANDS);
  }
  return run.result();
}
