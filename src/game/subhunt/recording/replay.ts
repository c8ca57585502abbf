import { InputError } from '../../core/inputError';
import { Script } from '../../replays/script';
import { unpackLevel } from '../levels/packedLevel';
import { type Result, Run } from '../run';
import { AXIS_STEPS, type Commands, isOrder, NO_COMMANDS } from '../sim/commands';
import type { Recording } from './format';

export function scriptOf({ commands, ticks }: Recording): Script<Commands> {
  if (!commands) {
    throw new InputError('noCommands');
  }
  const changes = commands.map(([tick, rudder, planes, periscope, ...orders], index) => {
    const isInReach = [rudder, planes, periscope].every((axis) => Math.abs(axis) <= AXIS_STEPS);
    if (!isInReach || !orders.every(isOrder)) {
      throw new InputError('damaged', { field: `commands.${index}` });
    }
    return { tick, rudder, planes, periscope, orders };
  });
  return new Script<Commands>(changes, NO_COMMANDS, ticks);
}

/** A recording's run at its start, on the level that it carries, and the commands to play it by. */
export async function rewind(
  recording: Recording,
): Promise<{ run: Run; script: Script<Commands> }> {
  const { mission, difficulty, seed, level } = recording;
  const script = scriptOf(recording);
  return { run: new Run({ ...(await unpackLevel(level)), mission, difficulty, seed }), script };
}

/** Plays a recording's commands through today's rules. */
export async function replay(recording: Recording): Promise<Result> {
  const { run, script } = await rewind(recording);
  while (script.goesOn(run.state)) {
    run.advance(script.after(run.state.tick));
  }
  return run.result();
}
