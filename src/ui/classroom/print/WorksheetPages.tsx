import './tasks.css';
import { useTranslation } from 'react-i18next';
import {
  type Givens,
  givensOf,
  QUESTIONS,
  type Solution,
  solve,
} from '../../../game/alligator/classroom/worksheet/exercise';
import { minutesAllowed, TOLERANCE } from '../../../game/alligator/classroom/worksheet/marking';
import type { Leg } from '../../../game/alligator/plan/legs';
import type { Raid } from '../../../game/alligator/raids/raid';
import { GivenFigures } from '../worksheet/GivenFigures';
import { Triangle } from '../worksheet/Triangle';
import { useSolutionText } from '../worksheet/useSolutionText';
import { Heading } from './Heading';

function Answers({
  givens,
  solution,
  isKey,
}: {
  givens: Givens;
  solution: Solution;
  isKey: boolean;
}) {
  const { t } = useTranslation('classroom');
  const textOf = useSolutionText();
  const [least, most] = minutesAllowed(givens.miles, solution.groundKnots).map(textOf.minutes);
  const allowed = {
    course: t('print.giveOrTake', { amount: `${TOLERANCE.degrees}°` }),
    groundKnots: t('print.giveOrTake', { amount: textOf.groundKnots(TOLERANCE.knots) }),
    minutes: t('print.between', { least, most }),
  };
  return (
    <dl className="blanks">
      {QUESTIONS.map((question) => (
        <div key={question}>
          <dt>{t(`question.${question}.field`)}</dt>
          <dd>
            {isKey && <strong>{textOf[question](solution[question])}</strong>}{' '}
            {isKey && <small>{`(${allowed[question]})`}</small>}
          </dd>
        </div>
      ))}
    </dl>
  );
}

interface Props {
  raid: Raid;
  team: string;
  legs: Leg[];
  isKey: boolean;
}

/** The key is the same sheet with the blanks filled in. */
export function WorksheetPages({ raid, team, legs, isKey }: Props) {
  const { t } = useTranslation('classroom');
  return (
    <>
      <Heading
        raid={raid}
        kind={
          isKey
            ? t('print.sheet.key')
            : [t('print.sheet.worksheet'), team].filter(Boolean).join(' · ')
        }
        aside={isKey ? team : t('print.name')}
      />
      <p className="small">
        {t('triangle.meaning')} {t(isKey ? 'print.marking' : 'print.method')}
      </p>
      {legs.length === 0 && <p role="alert">{t('print.noLegs')}</p>}
      <ol className="tasks">
        {legs.map(givensOf).map((givens, index) => {
          const solution = solve(givens);
          return (
            <li key={index}>
              <h3>{t('worksheet.leg', { number: index + 1 })}</h3>
              <GivenFigures givens={givens} />
              {typeof solution === 'string' ? (
                <p>{t(`worksheet.${solution}`)}</p>
              ) : (
                <>
                  <Triangle givens={givens} solution={solution} isPrinted />
                  <Answers givens={givens} solution={solution} isKey={isKey} />
                </>
              )}
            </li>
          );
        })}
      </ol>
    </>
  );
}
