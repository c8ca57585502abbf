import { useTranslation } from 'react-i18next';
import { formatClock } from '../../game/core/figures';
import type { Save } from '../../game/library/formats';
import { download } from '../../game/download';
import { useController } from '../game';
import { LINKS } from '../links';
import { Action } from '../parts/Action';
import { Page } from '../parts/Page';
import { DeleteAction } from './DeleteAction';
import { ImportFile } from './ImportFile';
import { LibraryNotice } from './LibraryNotice';
import { useDateAndTime } from './useDateAndTime';
import { useSaves } from './useLibrary';
import { useSavedMission } from './useSavedMission';

function SaveRow({ save }: { save: Save }) {
  const { t } = useTranslation(['library', 'ui']);
  const { library } = useController();
  const mission = useSavedMission(save);
  const name = save.name ?? t(`saves.${save.kind}`);
  const when = useDateAndTime(save.savedAt);
  const fileName = `subhunt-${save.mission}-${save.savedAt.slice(0, 10)}.json`;
  const details = {
    mission,
    difficulty: t(`ui:difficulty.${save.difficulty}`),
    clock: formatClock(Math.floor(save.seconds)),
  };
  return (
    <li className="entry" aria-label={name}>
      {save.picture && <img src={save.picture} alt="" />}
      <div>
        <h2>{name}</h2>
        <p>{t('saves.details', details)}</p>
        <small>{when}</small>
      </div>
      <div className="row">
        <Action href={LINKS.saved(save)}>{t('saves.load')}</Action>
        <Action onPress={() => download(fileName, JSON.stringify(save))}>{t('export')}</Action>
        <DeleteAction
          question={t('saves.deleteAsk', { name })}
          onDelete={() => void library.deleteSave(save.id)}
        />
      </div>
    </li>
  );
}

export function Saves() {
  const { t } = useTranslation(['library', 'ui']);
  const saves = useSaves();
  return (
    <Page title={t('ui:saves')} backTo={LINKS.title}>
      <div className="form">
        <LibraryNotice />
        {saves.length === 0 && <p>{t('saves.none')}</p>}
        <ul className="stack">
          {saves.map((save) => (
            <SaveRow key={save.id} save={save} />
          ))}
        </ul>
        <ImportFile />
      </div>
    </Page>
  );
}
