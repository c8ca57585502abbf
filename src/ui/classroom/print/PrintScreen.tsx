import { useMemo } from 'react';
import { useTranslation } from 'react-i18next';
import { useSearch } from 'wouter';
import { type Aid, AIDS } from '../../../game/alligator/plan/assignment';
import { legsOf } from '../../../game/alligator/plan/legs';
import { suggestedPlan } from '../../../game/alligator/plan/newPlan';
import type { Plan } from '../../../game/alligator/plan/plan';
import { RAIDS } from '../../../game/alligator/raids/raids';
import { raidWords } from '../../../game/alligator/raids/raidWords';
import type { Theatre } from '../../../game/alligator/raids/theatre';
import { isRaidId, type RaidId } from '../../../game/missions';
import { describeError } from '../../../locales/describeError';
import { openEnclosures } from '../../desk/state/deskLink';
import { LINKS } from '../../links';
import { Choice } from '../../parts/Choice';
import { BadLink } from '../../screens/BadLink';
import { WithTheatre } from '../WithTheatre';
import { Paper } from './Paper';
import { PlanPages } from './PlanPages';
import { WorksheetPages } from './WorksheetPages';

const SHEETS = ['plan', 'worksheet', 'key'] as const;

interface PagesProps {
  theatre: Theatre;
  plan: Plan;
  aids: readonly Aid[];
  sheet: (typeof SHEETS)[number];
}

function Pages({ sheet, ...props }: PagesProps) {
  const { theatre, plan } = props;
  const legs = useMemo(() => legsOf(theatre, plan), [theatre, plan]);
  return sheet === 'plan' ? (
    <PlanPages {...props} legs={legs} />
  ) : (
    <WorksheetPages raid={theatre.raid} team={plan.team} legs={legs} isKey={sheet === 'key'} />
  );
}

/** With no plan in the link it prints the suggested one. An assignment keeps back what it forbids. */
function PrintScreen({ id }: { id: RaidId }) {
  const { t, i18n } = useTranslation('classroom');
  const search = useSearch();
  const query = new URLSearchParams(search);
  const { shared, assignment, refusals } = useMemo(
    () => openEnclosures({ ...Object.fromEntries(new URLSearchParams(search)), id }),
    [id, search],
  );
  const plan = useMemo(() => shared ?? suggestedPlan(RAIDS[id]), [shared, id]);
  const { title } = raidWords(i18n);
  const aids = assignment?.aids ?? AIDS;
  const sheets = SHEETS.filter((each) => each !== 'key' || aids.includes('answers'));
  const sheet = sheets.find((each) => each === query.get('sheet')) ?? 'plan';
  // The desk's own worksheet switch blanks the plan's answers, and leaves the key to be had.
  const shown = aids.filter((aid) => aid !== 'answers' || query.get('answers') !== 'hidden');
  const back = query.get('back');
  const refusal = refusals.at(0);
  const turnTo = (wanted: string): void =>
    location.replace(LINKS.print(id, { ...Object.fromEntries(query), sheet: wanted }));
  return (
    <Paper
      title={t('print.title')}
      kicker={title(id)}
      backTo={back?.startsWith('#/') ? back : LINKS.alligator}
      actions={
        <Choice
          label={t('print.which')}
          value={sheet}
          options={sheets.map((each) => ({ id: each, name: t(`print.sheet.${each}`) }))}
          onChange={turnTo}
        />
      }
    >
      {refusal ? (
        <p role="alert">
          {'error' in refusal
            ? describeError(i18n, refusal.error)
            : t('refusal.otherMission', { mission: title(refusal.belongsTo) })}
        </p>
      ) : (
        <WithTheatre id={id}>
          {(theatre) => <Pages theatre={theatre} plan={plan} aids={shown} sheet={sheet} />}
        </WithTheatre>
      )}
    </Paper>
  );
}

export function PrintRoute({ id }: { id: string }) {
  return isRaidId(id) ? <PrintScreen id={id} /> : <BadLink fault="mission" found={id} />;
}
