import { unpackLevel } from '../levels/packedLevel';
import { type Result, Run } from '../run';
import { NO_COMMANDS } from '../sim/commands';
import type { Recording } from './format';

/** Plays a recording's commands through today's rules, on the level that it carries. */
export async function replay(recording: Recording): Promise<Result> {
  const { mission, difficulty, seed, level, ticks } = recording;
  const loaded = await unpackLevel(level);
  const run = new Run({ ...loaded, mission, difficulty, seed });
  const changes = new Map(recording.commands.map((change) => [change.tick, change]));
  let commands = NO_COMMANDS;
  while (run.state.tick < ticks && !run.state.ending) {
    commands = changes.get(run.state.tick + 1) ?? { ...commands, orders: [] };
    run.advance(commands);
  }
  return run.result();
}
