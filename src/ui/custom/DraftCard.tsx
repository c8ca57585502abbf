import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Draft } from '../../game/subhunt/custom/drafts';
import { LINKS } from '../links';
import { Action } from '../parts/Action';
import { Chart } from '../parts/Chart';
import { Question } from '../parts/Question';
import { useLevelTitle } from './useLevelTitle';

export function DraftCard({ draft, onDelete }: { draft: Draft; onDelete: () => void }) {
  const { t, i18n } = useTranslation(['custom', 'ui', 'library']);
  const [isAsking, setIsAsking] = useState(false);
  const title = useLevelTitle(draft.source.text);
  const when = new Date(draft.savedAt).toLocaleString(i18n.language, {
    dateStyle: 'medium',
    timeStyle: 'short',
  });
  return (
    <li className="card draft" aria-label={title}>
      <Chart mission={draft.source} title={title} />
      <h3>{title}</h3>
      <small>{draft.isStored ? when : t('standing.unstored')}</small>
      <div className="row">
        <Action href={LINKS.customBriefing(draft.id)}>{t('ui:play')}</Action>
        <Action href={LINKS.editor(draft.id)}>{t('edit')}</Action>
        <Action onPress={() => setIsAsking(true)}>{t('library:delete')}</Action>
      </div>
      {isAsking && (
        <Question
          title={t('library:delete')}
          lines={[t('deleteAsk', { title })]}
          answer={t('library:delete')}
          onAnswer={onDelete}
          onClose={() => setIsAsking(false)}
        />
      )}
    </li>
  );
}
