import { useEffect, useState } from 'react';
import { useStore } from 'zustand';
import type { Keeping, Kept } from '../game/storage/kept';
import { lastingStorage } from '../game/storage/kiosk';
import { reopenKept } from '../game/storage/reopenKept';

/** A value that outlasts a reload, and follows other tabs. Only a new key opens it anew. */
export function useKept<T>(keeping: Omit<Keeping<T>, 'open'>): Kept<T> {
  const open = () => ({
    key: keeping.key,
    store: reopenKept({ ...keeping, open: lastingStorage }),
  });
  const [{ key, store }, setOpened] = useState(open);
  if (key !== keeping.key) {
    setOpened(open());
  }
  const kept = useStore(store);
  const { refresh } = kept;
  useEffect(() => {
    window.addEventListener('storage', refresh);
    return () => window.removeEventListener('storage', refresh);
  }, [refresh]);
  return kept;
}
