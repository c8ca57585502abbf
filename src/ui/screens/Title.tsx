import './title.css';
import { Suspense } from 'react';
import { useTranslation } from 'react-i18next';
import type { Save } from '../../game/library/formats';
import { nextToPlay } from '../../game/library/honours';
import { MISSIONS } from '../../game/missions';
import { useDemoWhenIdle } from '../attract';
import { useGame } from '../game';
import { LibraryNotice } from '../library/LibraryNotice';
import { useSaves, useWins } from '../library/useLibrary';
import { useSavedMission } from '../library/useSavedMission';
import { LINKS } from '../links';
import { Action } from '../parts/Action';
import { Menu } from '../parts/Menu';
import { StorageNotice } from '../parts/StorageNotice';

/** Apart, so that only a player with a save waits for the missions' strings. */
function MissionName({ save }: { save: Save }) {
  return <small>{useSavedMission(save)}</small>;
}

export function Title() {
  const { t } = useTranslation();
  useDemoWhenIdle();
  const saves = useSaves();
  const latestSave = saves.at(0);
  // A run has an automatic save until it is won or lost.
  const isInterrupted = saves.some(
    ({ kind, runId }) => kind === 'auto' && runId === latestSave?.runId,
  );
  const next = nextToPlay(useWins());
  const profile = useGame((state) => state.library?.profile);
  return (
    <Menu className="title-screen">
      <h1>{t('name')}</h1>
      <p className="tagline">{t('tagline')}</p>
      <nav aria-label={t('mainMenu')} data-pad-grid>
        <div className="row">
          {latestSave && (
            // A button takes the focus only as it appears, hence the key.
            <Action
              key={String(isInterrupted)}
              isMain={isInterrupted}
              href={LINKS.saved(latestSave)}
            >
              <span>{t('continue')}</span>{' '}
              <Suspense>
                <MissionName save={latestSave} />
              </Suspense>
            </Action>
          )}
          <Action isMain={!isInterrupted} href={LINKS.briefing(next)}>
            {t('play')}
          </Action>
        </div>
        <div className="row">
          <Action href={LINKS.alligator}>
            <span>{t('alligator.name')}</span> <small>{t('alligator.tagline')}</small>
          </Action>
        </div>
        <Action href={LINKS.missions}>{t('missions')}</Action>
        <Action href={LINKS.patrols}>{t('patrols')}</Action>
        <Action href={LINKS.custom}>{t('editor')}</Action>
        <Action href={LINKS.medals}>{t('medals')}</Action>
        <Action href={LINKS.saves}>{t('saves')}</Action>
        <Action href={LINKS.replays}>{t('replays')}</Action>
        <Action href={LINKS.demo(MISSIONS[0].id)}>{t('demo')}</Action>
        <Action href={LINKS.settings}>{t('settings')}</Action>
        <Action href={LINKS.help}>{t('help')}</Action>
      </nav>
      <div className="who row">
        <Action href={LINKS.credits}>{t('credits.title')}</Action>
        <Action href={LINKS.profiles}>
          {profile?.name ? t('playingAs', { name: profile.name }) : t('profiles')}
        </Action>
      </div>
      <StorageNotice />
      <LibraryNotice />
    </Menu>
  );
}
