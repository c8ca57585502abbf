import '../campaign/campaign.css';
import { Suspense } from 'react';
import { Tab, TabList, TabPanel, Tabs } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { useParams } from 'wouter';
import { bestWin, isOpen, nextToPlay } from '../../game/library/honours';
import { findMission, missionsOf, SET_IDS, type SetId } from '../../game/missions';
import { MissionCard } from '../campaign/MissionCard';
import { later } from '../later';
import { MedalArt } from '../library/MedalArt';
import { useWins } from '../library/useLibrary';
import { LINKS } from '../links';
import { Overdue } from '../parts/Overdue';
import { Page } from '../parts/Page';

const CustomMissions = later('CustomMissions', () => import('../custom/CustomMissions'));

function SetTab({ set }: { set: SetId }) {
  const { t } = useTranslation('missions');
  const wins = useWins();
  const missions = missionsOf(set);
  const won = missions.filter(({ id }) => bestWin(id, wins)).length;
  const isLocked = !missions.some(({ id }) => isOpen(id, wins));
  return (
    <Tab id={set} className="tab set-tab" data-is-won={won === missions.length}>
      <MedalArt medal={{ kind: 'set', set }} />
      <span>
        <b>{t(`set.${set}`)}</b>{' '}
        <small>{isLocked ? t('setLocked') : t('setWon', { won, all: missions.length })}</small>
      </span>
    </Tab>
  );
}

export function Missions() {
  const { t } = useTranslation(['ui', 'missions']);
  const params = useParams<{ set?: string }>();
  const upNext = findMission(nextToPlay(useWins()))?.set;
  return (
    <Page title={t('missions')} backTo={LINKS.title}>
      <Tabs
        selectedKey={[...SET_IDS, 'custom'].find((set) => set === params.set) ?? upNext}
        // In place, so that the browser's Back leaves the missions and does not leaf through them.
        onSelectionChange={(set) => location.replace(LINKS.missionSet(String(set)))}
      >
        <TabList className="set-tabs" aria-label={t('missions:sets')}>
          {SET_IDS.map((set) => (
            <SetTab key={set} set={set} />
          ))}
          <Tab id="custom" className="tab set-tab">
            <span>
              <b>{t('missions:customSet')}</b> <small>{t('missions:customHint')}</small>
            </span>
          </Tab>
        </TabList>
        {SET_IDS.map((set) => (
          <TabPanel key={set} id={set}>
            <p className="set-story">{t(`missions:story.${set}`)}</p>
            <ol className="cards">
              {missionsOf(set).map(({ id }) => (
                <li key={id}>
                  <MissionCard id={id} />
                </li>
              ))}
            </ol>
          </TabPanel>
        ))}
        <TabPanel id="custom">
          <Suspense fallback={<Overdue />}>
            <CustomMissions />
          </Suspense>
        </TabPanel>
      </Tabs>
    </Page>
  );
}
