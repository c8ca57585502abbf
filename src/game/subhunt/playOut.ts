import { Autopilot } from './pilot/autopilot';
import type { Recorder } from './recording/recorder';
import type { Result, Run } from './run';
import { NO_COMMANDS } from './sim/commands';
import { ticksIn } from './sim/time';

export const PILOT_IDS = ['auto', 'idle'] as const;
export type PilotId = (typeof PILOT_IDS)[number];

export const DEFAULT_LIMIT_SECONDS = 1800;

interface Options {
  pilot: PilotId;
  limitSeconds?: number;
  recorder?: Recorder;
}

/** Plays a run to its end, or to the time limit, as fast as it goes. */
export function playOut(
  run: Run,
  { pilot, limitSeconds = DEFAULT_LIMIT_SECONDS, recorder }: Options,
): Result {
  const autopilot = pilot === 'auto' ? new Autopilot(run.setup.level.scanChart) : null;
  while (!run.state.ending && run.state.tick < ticksIn(limitSeconds)) {
    const commands = autopilot?.command(() => run.read()) ?? NO_COMMANDS;
    run.advance(commands);
    recorder?.note(commands);
  }
  return run.result();
}
