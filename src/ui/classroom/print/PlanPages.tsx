import { useTranslation } from 'react-i18next';
import { type Aid, CONDITIONS } from '../../../game/alligator/plan/assignment';
import type { Leg } from '../../../game/alligator/plan/legs';
import type { Plan } from '../../../game/alligator/plan/plan';
import type { Theatre } from '../../../game/alligator/raids/theatre';
import { planOverlays, pointsOf } from '../../../game/alligator/sheet/overlays/plan';
import { LegTable } from '../../desk/legs/LegTable';
import { Totals } from '../../desk/legs/Totals';
import { useFigures } from '../../desk/useFigures';
import { useConditions } from '../useConditions';
import { Heading } from './Heading';
import { PrintedChart } from './PrintedChart';

interface Props {
  theatre: Theatre;
  plan: Plan;
  legs: Leg[];
  aids: readonly Aid[];
}

export function PlanPages({ theatre, plan, legs, aids }: Props) {
  const { t } = useTranslation(['classroom', 'desk']);
  const { percent } = useFigures();
  const conditions = useConditions()(plan);
  const hidesAnswers = !aids.includes('answers');
  const chance =
    plan.chancePercent === null ? t('desk:team.noChance') : percent(plan.chancePercent / 100);
  const facts = [
    ...CONDITIONS.map((id) => conditions[id]),
    { name: t('desk:team.chance'), text: chance },
  ];
  return (
    <>
      <Heading raid={theatre.raid} kind={t('print.sheet.plan')} aside={plan.team} />
      <PrintedChart
        theatre={theatre}
        conditions={plan}
        points={pointsOf(theatre.chart, plan)}
        marks={planOverlays(theatre.chart, plan)}
      />
      <p className="small">{t('print.legend')}</p>
      <div className="particulars">
        <dl>
          {facts.map(({ name, text }) => (
            <div key={name}>
              <dt>{name}</dt>
              <dd>{text}</dd>
            </div>
          ))}
        </dl>
        <Totals legs={legs} hidesAnswers={hidesAnswers} />
      </div>
      {plan.rationale && <blockquote>{plan.rationale}</blockquote>}

      <LegTable legs={legs} hidesAnswers={hidesAnswers} showsWarnings={aids.includes('warnings')} />
    </>
  );
}
