import { useEffect, useState } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { MOST_KEPT } from '../../game/replays/archive';
import { setBookmark } from '../../game/replays/bookmark';
import type { Replay } from '../../game/replays/replay';
import { describeError } from '../../locales/describeError';
import { useController } from '../game';
import { useDroppedFiles } from '../useDroppedFiles';
import { LINKS } from '../links';
import { Page } from '../parts/Page';
import { importReplay } from './files';
import { ReplayRow } from './ReplayRow';

export function Replays() {
  const { t, i18n } = useTranslation(['replay', 'ui']);
  const { replays: archive } = useController();
  const [replays, setReplays] = useState<Replay[] | null>(null);
  const [refusal, setRefusal] = useState<{ error: unknown } | null>(null);
  useEffect(() => {
    // A replay that is picked from the list plays from its start.
    setBookmark(null);
    void archive.list().then(setReplays);
  }, [archive]);
  const take = async (files: File[]): Promise<void> => {
    setRefusal(null);
    try {
      for (const file of files) {
        const replay = await importReplay(file);
        await archive.keep(replay);
        if (files.length === 1) {
          location.hash = LINKS.replay(replay.id);
          return;
        }
      }
    } catch (error) {
      setRefusal({ error });
    }
    setReplays(await archive.list());
  };
  const discard = async ({ id }: Replay): Promise<void> => {
    await archive.discard(id);
    setReplays(await archive.list());
  };
  const isDragging = useDroppedFiles((files) => void take(files));
  return (
    <Page title={t('ui:replays')} backTo={LINKS.title}>
      <div className="form">
        <div className="import">
          <FileTrigger
            acceptedFileTypes={['.json', 'application/json']}
            onSelect={(files) => void take([...(files ?? [])])}
          >
            <Button className={isDragging ? 'action main' : 'action'}>{t('import')}</Button>
          </FileTrigger>
          <span>{t('drop')}</span>
        </div>
        {refusal && (
          <p className="notice" role="alert">
            {describeError(i18n, refusal.error)}
          </p>
        )}
        {archive.unreadableCount > 0 && (
          <p className="notice">{t('unreadable', { number: archive.unreadableCount })}</p>
        )}
        {replays && <p>{t(replays.length > 0 ? 'kept' : 'none', { most: MOST_KEPT.played })}</p>}
        <ul className="stack">
          {replays?.map((replay) => (
            <ReplayRow key={replay.id} replay={replay} onDelete={() => void discard(replay)} />
          ))}
        </ul>
      </div>
    </Page>
  );
}
