import { useTranslation } from 'react-i18next';
import { formatTimeOfDay } from '../../../game/alligator/chart/clock';
import type { Leg } from '../../../game/alligator/plan/legs';
import { Facts } from '../../parts/Facts';
import { useFigures } from '../useFigures';

export function Totals({ legs, hidesAnswers }: { legs: Leg[]; hidesAnswers: boolean }) {
  const { t } = useTranslation('desk');
  const { miles, duration } = useFigures();
  const end = legs.at(-1)?.leavingSeconds;
  const answer = (text: string): string => (hidesAnswers ? t('hidden') : text);
  return (
    end !== undefined && (
      <Facts
        className="desk-facts"
        facts={[
          [t('total.distance'), miles(legs.reduce((sum, { metres }) => sum + metres, 0))],
          [t('total.time'), answer(duration(end - legs[0].startSeconds))],
          [t('total.end'), answer(formatTimeOfDay(end))],
        ]}
      />
    )
  );
}
