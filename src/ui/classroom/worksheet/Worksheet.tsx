import './worksheet.css';
import { useState } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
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
import { Trouble } from '../Trouble';
import { useKept } from '../../useKept';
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
          <Tabs
            defaultSelectedKey={Math.max(
              0,
              tasks.findIndex(({ isRight }) => !isRight),
            )}
            onSelectionChange={() => turnTo('course')}
          >
            <TabList className="tab-row" aria-label={progress}>
              {tasks.map(({ isRight }, index) => (
                <Tab key={index} id={index} className="tab">
                  {t('worksheet.leg', { number: index + 1 })} {isRight && <Icon name="tick" />}
                  {isRight && <span className="unseen">{t('worksheet.solved')}</span>}
                </Tab>
              ))}
            </TabList>
            {tasks.map(({ givens, solution, working }, index) => (
              <TabPanel key={index} id={index} className="task">
                {typeof solution === 'string' ? (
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
                )}
              </TabPanel>
            ))}
          </Tabs>
        </Popup>
      )}
    </div>
  );
}
