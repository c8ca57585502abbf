import { useTranslation } from 'react-i18next';
import type { Draft } from '../../game/subhunt/custom/drafts';
import { DeleteAction } from '../library/DeleteAction';
import { useDateAndTime } from '../library/useDateAndTime';
import { LINKS } from '../links';
import { Action } from '../parts/Action';
import { Chart } from '../parts/Chart';
import { useLevelTitle } from './useLevelTitle';

export function DraftCard({ draft, onDelete }: { draft: Draft; onDelete: () => void }) {
  const { t } = useTranslation(['custom', 'ui']);
  const title = useLevelTitle(draft.source.text);
  const when = useDateAndTime(draft.savedAt);
  return (
    <li className="card draft" aria-label={title}>
      <Chart mission={draft.source} title={title} />
      <h3>{title}</h3>
      <small>{draft.isStored ? when : t('standing.unstored')}</small>
      <div className="row">
        <Action href={LINKS.customBriefing(draft.id)}>{t('ui:play')}</Action>
        <Action href={LINKS.editor(draft.id)}>{t('edit')}</Action>
        <DeleteAction question={t('deleteAsk', { title })} onDelete={onDelete} />
      </div>
    </li>
  );
}
