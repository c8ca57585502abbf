import { useTranslation } from 'react-i18next';
import type { Replay } from '../../game/replays/replay';
import { useController } from '../game';
import { DeleteAction } from '../library/DeleteAction';
import { useDateAndTime } from '../library/useDateAndTime';
import { LINKS } from '../links';
import { Action } from '../parts/Action';
import { exportReplay } from './files';
import { useDetails } from './useDetails';
import { useReplayTitle } from './useReplayTitle';

export function ReplayRow({ replay, onDelete }: { replay: Replay; onDelete: () => void }) {
  const { t } = useTranslation('replay');
  const { replays } = useController();
  const name = useReplayTitle()(replay);
  const details = useDetails()(replay);
  const when = useDateAndTime(replay.keptAt);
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
        <DeleteAction question={t('deleteAsk', { name })} onDelete={onDelete} />
      </div>
    </li>
  );
}
