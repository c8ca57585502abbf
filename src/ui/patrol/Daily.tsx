import { useTranslation } from 'react-i18next';
import { bestOn } from '../../game/library/bests';
import { dailyRecipe, dateOf } from '../../game/subhunt/patrol/contest/daily';
import type { PatrolTerms } from '../../game/patrolTerms';
import { Choice } from '../parts/Choice';
import { useBests } from '../library/useLibrary';
import { usePatrolTitle } from './usePatrolTitle';

const DAYS_SHOWN = 6;

interface Props {
  terms: PatrolTerms;
  today: number;
  day: number;
  onDay: (day: number) => void;
}

/** Today's patrol, and those of the last few days with what the player made of them. */
export function Daily({ terms: { set, difficulty }, today, day, onDay }: Props) {
  const { t } = useTranslation(['patrol', 'missions']);
  const titleOf = usePatrolTitle();
  const bests = useBests();
  const days = Array.from({ length: DAYS_SHOWN }, (_, ago) => today - ago).map((each) => {
    const best = bestOn({ ...dailyRecipe(each), difficulty }, bests);
    return {
      id: String(each),
      name: each === today ? t('daily.today') : t('daily.weekday', { date: dateOf(each) }),
      hint: best ? t('points', { count: best.score }) : titleOf(dailyRecipe(each)),
    };
  });
  return (
    <>
      <div>
        <p className="patrol-lead">{t('daily.date', { date: dateOf(day) })}</p>
        <p>{t(`missions:patrol-orders.${set}`)}</p>
      </div>
      <Choice
        label={t('daily.days')}
        value={String(day)}
        options={days}
        onChange={(id) => onDay(Number(id))}
      />
      <small>{t('daily.about', { turn: dateOf(today + 1) })}</small>
    </>
  );
}
