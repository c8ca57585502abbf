import type { Kept } from '../../game/storage/kept';
import { type Bests, NO_BESTS, readBests } from '../../game/subhunt/patrol/contest/bests';
import { useGame } from '../game';
import { useKept } from '../useKept';

/** Those of the chosen player, as any tab has left them. There are none until the players have been read. */
export function useBests(): Kept<Bests> {
  const profileId = useGame((state) => state.library?.profile.id);
  return useKept({ key: `subhunt.bests.${profileId}`, read: readBests, empty: NO_BESTS });
}
