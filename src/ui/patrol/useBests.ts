import { useEffect, useMemo } from 'react';
import { useStore } from 'zustand';
import type { Kept } from '../../game/storage/kept';
import { lastingStorage } from '../../game/storage/kiosk';
import { reopenKept } from '../../game/storage/reopenKept';
import { type Bests, NO_BESTS, readBests } from '../../game/subhunt/patrol/contest/bests';
import { useGame } from '../game';

/** Those of the chosen player, as any tab has left them. There are none until the players have been read. */
export function useBests(): Kept<Bests> {
  const profileId = useGame((state) => state.library?.profile.id);
  const store = useMemo(
    () =>
      reopenKept({
        open: lastingStorage,
        key: `subhunt.bests.${profileId}`,
        read: readBests,
        empty: NO_BESTS,
      }),
    [profileId],
  );
  const kept = useStore(store);
  const { refresh } = kept;
  useEffect(() => {
    window.addEventListener('storage', refresh);
    return () => window.removeEventListener('storage', refresh);
  }, [refresh]);
  return kept;
}
