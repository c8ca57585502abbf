import { useEffect } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { MOST_KEPT } from '../../game/replays/archive';
import { setBookmark } from '../../game/replays/bookmark';
import { useController } from '../game';
import { LINKS } from '../links';
import { ErrorNotice } from '../parts/ErrorNotice';
import { Page } from '../parts/Page';
import { useDroppedFiles } from '../useDroppedFiles';
import { ReplayRow } from './ReplayRow';
import { useKeptReplays } from './useKeptReplays';

export function Replays() {
  const { t } = useTranslation(['replay', 'ui']);
  const { replays: archive } = useController();
  const { replays, isImporting, refusals, take, discard } = useKeptReplays();
  // A replay that is picked from the list plays from its start.
  useEffect(() => setBookmark(null), []);
  const isDragging = useDroppedFiles((files) => void take(files));
  return (
    <Page title={t('ui:replays')} backTo={LINKS.title}>
      <div className="form">
        <div className="import">
          <FileTrigger
            allowsMultiple
            acceptedFileTypes={['.json', 'application/json']}
            onSelect={(files) => void take([...(files ?? [])])}
          >
            <Button className={isDragging ? 'action main' : 'action'}>{t('import')}</Button>
          </FileTrigger>
          <output>{t(isImporting ? 'opening' : 'drop')}</output>
        </div>
        {refusals.map((error, index) => (
          <ErrorNotice key={index} error={error} />
        ))}
        {archive.unreadableCount > 0 && (
          <p className="notice">{t('unreadable', { number: archive.unreadableCount })}</p>
        )}
        {replays && <p>{t(replays.length > 0 ? 'kept' : 'none', { most: MOST_KEPT.played })}</p>}
        <ul className="stack">
          {replays?.map((replay) => (
            <ReplayRow key={replay.id} replay={replay} onDelete={() => void discard(replay.id)} />
          ))}
        </ul>
      </div>
    </Page>
  );
}
