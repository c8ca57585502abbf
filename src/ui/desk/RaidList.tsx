import './raidList.css';
import { useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useStore } from 'zustand';
import { raidWords } from '../../game/alligator/raids/raidWords';
import { pack } from '../../game/core/packed';
import { RAID_IDS } from '../../game/missions';
import { TeacherLinks } from '../classroom/TeacherLinks';
import { LINKS } from '../links';
import { Action } from '../parts/Action';
import { Page } from '../parts/Page';
import { useInterlude } from '../useInterlude';
import { useSheetWords } from './chart/useSheetWords';
import { RaidCard } from './RaidCard';
import { currentAssignment } from './state/currentAssignment';

export function RaidList() {
  const { t, i18n } = useTranslation(['desk', 'ui']);
  const words = useSheetWords();
  const [kept] = useState(currentAssignment);
  const { value: assignment, change } = useStore(kept);
  useInterlude('desk');
  return (
    <Page title={t('ui:alligator.name')} kicker={t('ui:alligator.tagline')} backTo={LINKS.title}>
      <div className="form raid-list">
        <p>{t('list.intro')}</p>
        {assignment && (
          <div className="notice row">
            <p>{t('assignment.current', { mission: raidWords(i18n).title(assignment.mission) })}</p>
            <Action isMain href={LINKS.desk(assignment.mission, { assignment: pack(assignment) })}>
              {t('assignment.resume')}
            </Action>
            <Action onPress={() => change(() => null)}>{t('assignment.leave')}</Action>
          </div>
        )}
        <TeacherLinks />
        <ol className="cards">
          {RAID_IDS.map((id) => (
            <li key={id}>
              <RaidCard
                id={id}
                assignment={assignment?.mission === id ? pack(assignment) : undefined}
              />
            </li>
          ))}
        </ol>
        <small>{words.caveat()}</small>
      </div>
    </Page>
  );
}
