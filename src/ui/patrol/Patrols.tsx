import './patrol.css';
import { useState } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { useParams, useSearch } from 'wouter';
import { DIFFICULTY_IDS } from '../../game/core/difficulty';
import { dailyRecipe, dayOf } from '../../game/subhunt/patrol/contest/daily';
import { readRecipe, type Recipe } from '../../game/patrolTerms';
import { drawSeed } from '../drawSeed';
import { useController, useGame } from '../game';
import { LINKS, readRunLink } from '../links';
import { Action } from '../parts/Action';
import { Choice } from '../parts/Choice';
import { Page } from '../parts/Page';
import { BadLink } from '../screens/BadLink';
import { Daily } from './Daily';
import { Dossier } from './Dossier';
import { EditCopy } from './EditCopy';
import { Maker } from './Maker';
import { Refusal } from './Refusal';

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
  const controller = useController();
  const difficulty = useGame((state) => state.settings.difficulty);
  const tab = useParams<{ tab?: string }>().tab === 'own' ? 'own' : 'daily';
  const [today] = useState(() => dayOf(Date.now()));
  const [day, setDay] = useState(today);
  const { seed, set, size } = tab === 'own' ? own : dailyRecipe(day);
  const terms = { seed, set, size, difficulty };
  // In place, so that the browser's Back leaves the patrols and does not leaf through them.
  const show = (shown: string, recipe: Recipe): void =>
    location.replace(LINKS.patrol(shown, recipe));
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
      <Tabs selectedKey={tab} onSelectionChange={(id) => show(String(id), own)}>
        <TabList className="tab-row" aria-label={t('ui:patrols')}>
          <Tab id="daily" className="tab">
            {t('daily.title')}
          </Tab>
          <Tab id="own" className="tab">
            {t('own.title')}
          </Tab>
        </TabList>
        <TabPanel key={tab} id={tab}>
          <Dossier terms={terms}>
            {tab === 'own' ? (
              <Maker terms={terms} onChange={(recipe) => show(tab, recipe)} />
            ) : (
              <Daily terms={terms} today={today} day={day} onDay={setDay} />
            )}
          </Dossier>
        </TabPanel>
      </Tabs>
      <footer>
        <Choice
          label={t('ui:difficulty.label')}
          value={difficulty}
          options={DIFFICULTY_IDS.map((id) => ({
            id,
            name: t(`ui:difficulty.${id}`),
            hint: t(`ui:difficultyHint.${id}`),
          }))}
          onChange={(id) => controller.changeSettings({ difficulty: id })}
        />
        <Action isMain href={LINKS.play('patrol', difficulty, seed, { set, size })}>
          {t('start')}
        </Action>
      </footer>
    </Page>
  );
}
