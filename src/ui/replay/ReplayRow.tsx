import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Replay } from '../../game/replays/replay';
import { useController } from '../game';
import { LINKS } from '../links';
import { Action } from '../parts/Action';
import { Question } from '../parts/Question';
import { exportReplay } from './files';
import { useDetails } from './useDetails';
import { useReplayTitle } from './useReplayTitle';

export function ReplayRow({ replay, onDelete }: { replay: Replay; onDelete: () => void }) {
  const { t, i18n } = useTranslation('replay');
  const { replays } = useController();
  const [isAsking, setIsAsking] = useState(false);
  const name = useReplayTitle()(replay);
  const details = useDetails()(replay);
  const when = new Date(replay.keptAt).toLocaleString(i18n.language, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return (
    <li className="entry" aria-label={name}>
      <div>
        <h2>{name}</h2>
        <p>{details}</p>
        <small>{t(`source.${replay.source}`, { when })}</small>
        {!replays.isStored(replay.id) && <p className="notice">{t('unstored')}</p>}
      </div>
      <div className="row">
        <Action href={LINKS.replay(replay.id)}>{t('open')}</Action>
        <Action onPress={() => exportReplay(replay)}>{t('export')}</Action>
        <Action onPress={() => setIsAsking(true)}>{t('delete')}</Action>
      </div>
      {isAsking && (
        <Question
          title={t('delete')}
          lines={[t('deleteAsk', { name })]}
          answer={t('delete')}
          onAnswer={onDelete}
          onClose={() => setIsAsking(false)}
        />
      )}
    </li>
  );
}
