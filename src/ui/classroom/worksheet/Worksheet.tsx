import './worksheet.css';
import { type ReactNode, useState } from 'react';
import { useTranslation } from 'react-i18next';
import {
  givensOf,
  type Question,
  QUESTIONS,
  solve,
} from '../../../game/alligator/classroom/worksheet/exercise';
import { markOf } from '../../../game/alligator/classroom/worksheet/marking';
import {
  EMPTY_WORKBOOK,
  openWorkbook,
  withWorking,
  workingOf,
} from '../../../game/alligator/classroom/worksheet/workings';
import type { Leg } from '../../../game/alligator/plan/legs';
import type { RaidId } from '../../../game/missions';
import { Action } from '../../parts/Action';
import { Icon } from '../../parts/Icon';
import { Popup } from '../../parts/Popup';
import { Tabbed } from '../../parts/Tabbed';
import { useKept } from '../../useKept';
import { Trouble } from '../Trouble';
import { Exercise } from './Exercise';
import { GivenFigures } from './GivenFigures';
import { Triangle } from './Triangle';

/** The button that opens a plan's worksheet, and says how far the work has come. */
export function Worksheet({ mission, legs }: { mission: RaidId; legs: Leg[] }) {
  const { t } = useTranslation(['classroom', 'ui']);
  const { value, trouble, change } = useKept({
    key: `subhunt.worksheet.${mission}`,
    read: openWorkbook,
    empty: EMPTY_WORKBOOK,
  });
  const [isOpen, setOpen] = useState(false);
  const [question, turnTo] = useState<Question>('course');
  const tasks = legs.map((leg) => {
    const givens = givensOf(leg);
    const solution = solve(givens);
    const working = workingOf(value, givens);
    const isRight =
      typeof solution !== 'string' &&
      QUESTIONS.every(
        (each) =>
          working.checked.includes(each) &&
          markOf(each, givens, solution, working.answers) === 'right',
      );
    return { givens, solution, working, isRight };
  });
  const progress = t('worksheet.progress', {
    done: tasks.filter(({ isRight }) => isRight).length,
    count: tasks.filter(({ solution }) => typeof solution !== 'string').length,
  });
  const firstUnsolved = tasks.findIndex(({ isRight }) => !isRight);
  const nameOf = (index: number): ReactNode => (
    <>
      {t('worksheet.leg', { number: index + 1 })} {tasks[index].isRight && <Icon name="tick" />}
      {tasks[index].isRight && <span className="unseen">{t('worksheet.solved')}</span>}
    </>
  );
  const pageOf = (index: number): ReactNode => {
    const { givens, solution, working } = tasks[index];
    return typeof solution === 'string' ? (
      <>
        <GivenFigures givens={givens} />
        <p>{t(`worksheet.${solution}`)}</p>
      </>
    ) : (
      <>
        <div>
          <Triangle
            givens={givens}
            solution={solution}
            hasProtractor={question === 'course'}
            hasRuler={question !== 'course'}
          />
          <p>{t('triangle.meaning')}</p>
        </div>
        <Exercise
          givens={givens}
          solution={solution}
          working={working}
          onChange={(next) => change((workbook) => withWorking(workbook, next))}
          onTurnTo={turnTo}
        />
      </>
    );
  };
  const close = (): void => setOpen(false);
  return (
    <div className="stack">
      <Action onPress={() => setOpen(true)}>{t('worksheet.open')}</Action>
      <small>{progress}</small>
      {isOpen && (
        <Popup
          title={t('worksheet.title')}
          className="worksheet"
          onClose={close}
          action={<Action onPress={close}>{t('close')}</Action>}
        >
          <Trouble trouble={trouble} />
          <Tabbed
            label={progress}
            ids={[...tasks.keys()]}
            first={Math.max(0, firstUnsolved)}
            nameOf={nameOf}
            pageOf={pageOf}
            pageClassName="task"
            onSelect={() => turnTo('course')}
          />
        </Popup>
      )}
    </div>
  );
}
