import './patrol.css';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useParams, useSearch } from 'wouter';
import { dailyRecipe, dayOf } from '../../game/subhunt/patrol/contest/daily';
import { readRecipe, type Recipe } from '../../game/patrolTerms';
import { drawSeed } from '../drawSeed';
import { useGame } from '../game';
import { LINKS, readRunLink } from '../links';
import { Action } from '../parts/Action';
import { DifficultySetting } from '../parts/DifficultySetting';
import { Page } from '../parts/Page';
import { Tabbed } from '../parts/Tabbed';
import { BadLink } from '../screens/BadLink';
import { Daily } from './Daily';
import { Dossier } from './Dossier';
import { EditCopy } from './EditCopy';
import { Maker } from './Maker';
import { Refusal } from './Refusal';

const TABS = ['daily', 'own'] as const;

/** A link may name the player's own patrol. What it leaves out is drawn. */
export function Patrols() {
  const query = new URLSearchParams(useSearch());
  const [drawn] = useState(drawSeed);
  const run = readRunLink(query);
  if ('fault' in run) {
    return <BadLink {...run} />;
  }
  let own: Recipe;
  try {
    const [set, size] = ['set', 'size'].map((name) => query.get(name) ?? undefined);
    own = readRecipe({ seed: query.has('seed') ? run.seed : drawn, set, size });
  } catch (error) {
    return <Refusal error={error} />;
  }
  return <PatrolPage own={own} />;
}

function PatrolPage({ own }: { own: Recipe }) {
  const { t } = useTranslation(['patrol', 'ui']);
  const difficulty = useGame((state) => state.settings.difficulty);
  const tab = useParams<{ tab?: string }>().tab === 'own' ? 'own' : 'daily';
  const [today] = useState(() => dayOf(Date.now()));
  const [day, setDay] = useState(today);
  const { seed, set, size } = tab === 'own' ? own : dailyRecipe(day);
  const terms = { seed, set, size, difficulty };
  // In place, so that the browser's Back leaves the patrols and does not leaf through them.
  const show = (shown: string, recipe: Recipe): void =>
    location.replace(LINKS.patrol(shown, recipe));
  const choosers = {
    daily: <Daily terms={terms} today={today} day={day} onDay={setDay} />,
    own: <Maker terms={terms} onChange={(recipe) => show('own', recipe)} />,
  };
  return (
    <Page
      title={t('ui:patrols')}
      backTo={LINKS.title}
      action={
        <>
          <Action href={LINKS.bests}>{t('bests.title')}</Action>
          <EditCopy terms={terms} />
        </>
      }
    >
      <Tabbed
        label={t('ui:patrols')}
        ids={TABS}
        nameOf={(id) => t(`${id}.title`)}
        pageOf={(id) => <Dossier terms={terms}>{choosers[id]}</Dossier>}
        selected={tab}
        onSelect={(id) => show(id, own)}
      />
      <footer>
        <DifficultySetting />
        <Action isMain href={LINKS.play('patrol', difficulty, seed, { set, size })}>
          {t('start')}
        </Action>
      </footer>
    </Page>
  );
}
