import type { Script } from '../../replays/script';
import { seek, type Watch } from '../../replays/seek';
import type { Run } from '../run';
import type { Commands } from '../sim/commands';
import { ticksIn } from '../sim/time';
import { openRecording } from './format';
import { rewind } from './replay';

/** A recorded run, played up to the moment that is to be watched. */
export async function watchRun(
  { text, seconds, signal }: Watch,
  onProgress: (share: number) => void,
): Promise<{ run: Run; script: Script<Commands> }> {
  const recording = openRecording(JSON.parse(text));
  const { run, script } = await rewind(recording);
  const step = (): boolean => {
    run.advance(script.after(run.state.tick));
    return script.goesOn(run.state);
  };
  // The last tick is left to the session, which has to see the run end.
  await seek({ step, ticks: Math.min(ticksIn(seconds), recording.ticks - 1), signal, onProgress });
  return { run, script };
}
