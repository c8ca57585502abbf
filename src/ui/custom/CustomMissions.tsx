import './custom.css';
import { useState } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { drafts } from '../../game/subhunt/custom/drafts';
import { LINKS } from '../links';
import { Action } from '../parts/Action';
import { useLoad } from '../useLoad';
import { DraftCard } from './DraftCard';
import { NewMission } from './NewMission';
import { useImport } from './useImport';

export function CustomMissions() {
  const { t } = useTranslation('custom');
  const [isStarting, setIsStarting] = useState(false);
  const [deleted, setDeleted] = useState<string[]>([]);
  const load = useLoad('drafts', () => drafts.list());
  const { take, isDragging, refusal } = useImport();
  const list = load.state === 'ready' ? load.value : null;
  const shown = list?.drafts.filter(({ id }) => !deleted.includes(id)) ?? [];
  const remove = (id: string): void =>
    void drafts.delete(id).then(() => setDeleted((before) => [...before, id]));
  return (
    <section className="custom-missions" data-is-dragging={isDragging}>
      <div className="heading">
        <div>
          <h2>{t('heading')}</h2>
          <p>{t('about')}</p>
        </div>
        <div className="row">
          <Action onPress={() => setIsStarting(true)}>{t('new.title')}</Action>
          <FileTrigger allowsMultiple onSelect={(files) => files && take([...files])}>
            <Button className="action">{t('import')}</Button>
          </FileTrigger>
        </div>
      </div>
      {refusal && (
        <p role="alert" className="notice">
          {refusal}
        </p>
      )}
      {list && list.unreadableCount > 0 && (
        <p className="notice">{t('unreadable', { count: list.unreadableCount })}</p>
      )}
      {list && shown.length === 0 && (
        <div className="none-yet">
          <Action isMain takesFocus={false} href={LINKS.blankEditor}>
            {t('makeFirst')}
          </Action>
          <p>{t('none')}</p>
        </div>
      )}
      <ul className="cards">
        {shown.map((draft) => (
          <DraftCard key={draft.id} draft={draft} onDelete={() => remove(draft.id)} />
        ))}
      </ul>
      {isStarting && <NewMission onClose={() => setIsStarting(false)} />}
    </section>
  );
}
