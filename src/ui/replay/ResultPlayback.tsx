import type { Replay } from '../../game/replays/replay';
import { reviewRun } from '../../game/subhunt/playback/review';
import { openRecording } from '../../game/subhunt/recording/format';
import { useLoad } from '../useLoad';
import { RunPlayback } from './RunPlayback';

/** The run of Subhunt that has just ended. */
export function ResultPlayback({ replay }: { replay: Replay }) {
  const load = useLoad(replay.id, async () => reviewRun(openRecording(JSON.parse(replay.text))));
  return load.state === 'ready' && <RunPlayback replay={replay} review={load.value} />;
}
