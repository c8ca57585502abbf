import type { Replay } from '../../game/replays/replay';
import { useMissionTitle } from '../useMissionTitle';

export function useReplayTitle(): (replay: Replay) => string {
  const titleOf = useMissionTitle();
  return ({ title, mission }) => title || titleOf(mission);
}
