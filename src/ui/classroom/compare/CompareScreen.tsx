import './compare.css';
import { useState } from 'react';
import { Button, FileTrigger } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import {
  EMPTY_COMPARISON,
  MAX_PLANS,
  missionOf,
} from '../../../game/alligator/classroom/comparison/comparison';
import { RAIDS } from '../../../game/alligator/raids/raids';
import { raidWords } from '../../../game/alligator/raids/raidWords';
import { LINKS } from '../../links';
import { Action } from '../../parts/Action';
import { Question } from '../../parts/Question';
import { useDroppedFiles } from '../../useDroppedFiles';
import { Trouble } from '../Trouble';
import { WholeWindow } from '../WholeWindow';
import { WithTheatre } from '../WithTheatre';
import { Board } from './Board';
import { PasteLinks } from './PasteLinks';
import { ReceiptNotice } from './ReceiptNotice';
import { useComparison } from './useComparison';

export function CompareScreen() {
  const { t, i18n } = useTranslation('classroom');
  const { value, trouble, change, receipt, dismiss, take, takeFiles } = useComparison();
  const [dialog, setDialog] = useState<'paste' | 'clear' | null>(null);
  const isDragging = useDroppedFiles(takeFiles);
  const mission = missionOf(value);
  const { title, history } = raidWords(i18n);
  const clear = (): void => {
    change(() => EMPTY_COMPARISON);
    dismiss();
  };
  return (
    <WholeWindow
      className="compare"
      title={t('compare.title')}
      kicker={mission ? `${title(mission)} · ${history(RAIDS[mission].history)}` : t('forTeachers')}
      backTo={LINKS.alligator}
      actions={
        <>
          <FileTrigger allowsMultiple onSelect={(files) => takeFiles([...(files ?? [])])}>
            <Button className="action">{t('compare.addFiles')}</Button>
          </FileTrigger>
          <Action onPress={() => setDialog('paste')}>{t('paste.title')}</Action>
          {mission && <Action onPress={() => window.print()}>{t('print.all')}</Action>}
          {mission && <Action onPress={() => setDialog('clear')}>{t('clear.ask')}</Action>}
        </>
      }
    >
      <Trouble trouble={trouble} />
      {receipt && <ReceiptNotice receipt={receipt} onDismiss={dismiss} />}
      {mission ? (
        <WithTheatre key={mission} id={mission}>
          {(theatre) => <Board theatre={theatre} comparison={value} change={change} />}
        </WithTheatre>
      ) : (
        <div className="no-plans">
          <h2>{t('compare.drop')}</h2>
          <p>{t('compare.empty', { most: MAX_PLANS })}</p>
        </div>
      )}
      {isDragging && <p className="dropping">{t('compare.drop')}</p>}
      {dialog === 'paste' && <PasteLinks onTake={take} onClose={() => setDialog(null)} />}
      {dialog === 'clear' && (
        <Question
          title={t('clear.title')}
          lines={[t('clear.text')]}
          answer={t('clear.answer')}
          onAnswer={clear}
          onClose={() => setDialog(null)}
        />
      )}
    </WholeWindow>
  );
}
