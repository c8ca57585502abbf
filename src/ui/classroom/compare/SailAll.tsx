import type { ReactNode } from 'react';
import { Button, Label, ProgressBar } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import type { Comparison } from '../../../game/alligator/classroom/comparison/comparison';
import type { Row } from '../../../game/alligator/classroom/comparison/rows';
import { SEEDS, trialsDue } from '../../../game/alligator/classroom/trials/trial';
import type { Theatre } from '../../../game/alligator/raids/theatre';
import type { Difficulty } from '../../../game/core/difficulty';
import type { Kept } from '../../../game/storage/kept';
import { DifficultyChoice } from '../../desk/DifficultyChoice';
import { useTrials } from './useTrials';

interface Props {
  theatre: Theatre;
  rows: Row[];
  difficulty: Difficulty;
  change: Kept<Comparison>['change'];
  onStart: () => void;
  /** Stands at the end of the bar. */
  children: ReactNode;
}

export function SailAll({ theatre, rows, difficulty, change, onStart, children }: Props) {
  const { t } = useTranslation(['classroom', 'ui']);
  const { progress, failure, start, cancel } = useTrials(theatre, change);
  const sailAll = (): void => {
    const due = trialsDue(rows, difficulty);
    // With nothing left to sail, all is sailed again: the rules may have changed since.
    const afresh = rows.map((row) => ({ ...row, trials: [] }));
    start(due.length > 0 ? due : trialsDue(afresh, difficulty));
    onStart();
  };
  const hasTrials = rows.some(({ trials }) => trials.length > 0);
  return (
    <div className="sail-all">
      {failure && (
        <p role="alert" className="notice">
          {t('trials.failed', { failure })}
        </p>
      )}
      {progress ? (
        <ProgressBar
          className="trial-progress"
          value={progress.done}
          maxValue={Math.max(1, progress.count)}
        >
          <Label>{t('trials.progress', { done: progress.done, all: progress.count })}</Label>
          <span className="track">
            <span style={{ scale: `${progress.done / progress.count} 1` }} />
          </span>
        </ProgressBar>
      ) : (
        <DifficultyChoice
          value={difficulty}
          onChange={(id) => change((before) => ({ ...before, difficulty: id }))}
        />
      )}
      <Button className={progress ? 'action' : 'action main'} onPress={progress ? cancel : sailAll}>
        {progress ? t('ui:cancel') : t('trials.start')}
      </Button>
      {children}
      {(progress || hasTrials) && <small>{t('trials.meaning', { seeds: SEEDS.length })}</small>}
    </div>
  );
}
