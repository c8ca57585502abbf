import { useEffect, useState } from 'react';
import type { Replay } from '../../game/replays/replay';
import { useController } from '../game';
import { LINKS } from '../links';
import { importReplay } from './files';

interface KeptReplays {
  /** Null until they have been read. */
  replays: Replay[] | null;
  isImporting: boolean;
  /** An error for each file of the last import that was not taken. */
  refusals: unknown[];
  /** A single good file opens at once. A bad one does not stop the others. */
  take: (files: File[]) => Promise<void>;
  discard: (id: string) => Promise<void>;
}

export function useKeptReplays(): KeptReplays {
  const { replays: archive } = useController();
  const [replays, setReplays] = useState<Replay[] | null>(null);
  const [isImporting, setIsImporting] = useState(false);
  const [refusals, setRefusals] = useState<unknown[]>([]);
  useEffect(() => void archive.list().then(setReplays), [archive]);

  async function take(files: File[]): Promise<void> {
    setRefusals([]);
    setIsImporting(true);
    for (const file of files) {
      try {
        const replay = await importReplay(file);
        await archive.keep(replay);
        // The player may have gone elsewhere while a large file was read.
        if (files.length === 1 && location.hash === LINKS.replays) {
          location.hash = LINKS.replay(replay.id);
          return;
        }
      } catch (error) {
        setRefusals((before) => [...before, error]);
      }
    }
    setReplays(await archive.list());
    setIsImporting(false);
  }

  async function discard(id: string): Promise<void> {
    await archive.discard(id);
    setReplays(await archive.list());
  }

  return { replays, isImporting, refusals, take, discard };
}
