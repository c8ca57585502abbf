import type { Script } from '../replays/script';
import { seek, type Watch } from '../replays/seek';
import { openVoyageRecording, rewindVoyage } from './recording';
import type { Commands } from './sim/commands';
import { ticksIn } from './sim/time';
import type { Voyage } from './voyage';

/** A recorded voyage, sailed up to the moment that is to be watched. */
export async function watchVoyage(
  { text, seconds, signal }: Watch,
  onProgress: (share: number) => void,
): Promise<{ voyage: Voyage; script: Script<Commands> }> {
  const recording = openVoyageRecording(JSON.parse(text));
  const { voyage, script } = await rewindVoyage(recording);
  const step = (): boolean => {
    voyage.advance(script.after(voyage.state.tick));
    return script.goesOn(voyage.state);
  };
  // The last tick is left to the session, which has to see the voyage end.
  const ticks = Math.min(ticksIn(seconds), recording.ticks - 1);
  try {
    await seek({ step, ticks, signal, onProgress });
  } catch (error) {
    voyage.dispose();
    throw error;
  }
  return { voyage, script };
}
