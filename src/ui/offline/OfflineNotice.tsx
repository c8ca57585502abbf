import './offline.css';
import { useEffect, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { useLocation } from 'wouter';
import { useStore } from 'zustand';
import type { OfflineCopy } from '../../offline/offlineCopy';
import { useGame } from '../game';
import { Action } from '../parts/Action';

/** A menu has the network to itself for this long. */
const HEAD_START_MILLISECONDS = 3000;
/** The screens on which a reload loses nothing. */
const BETWEEN_MISSIONS = /^\/(missions.*|briefing.*|alligator)?$/;

type Copy = Pick<OfflineCopy, 'store' | 'refresh' | 'update'>;

/** Keeps the game for playing offline, says so on the title screen, and offers a new release. */
export function OfflineNotice({ offline }: { offline: Copy }) {
  const { t } = useTranslation();
  const [path] = useLocation();
  const isInMenus = useGame((state) => state.phase === 'menu');
  const { copy, newRelease } = useStore(offline.store);
  const [isPutOff, setIsPutOff] = useState(false);
  useEffect(() => {
    if (!isInMenus) {
      return undefined;
    }
    const timer = setTimeout(() => void offline.refresh(), HEAD_START_MILLISECONDS);
    return () => clearTimeout(timer);
  }, [isInMenus, offline]);
  useEffect(() => {
    // No mission may begin with a reload on its way.
    document.body.toggleAttribute('inert', newRelease === 'updating');
  }, [newRelease]);

  if (newRelease !== 'none' && !isPutOff && BETWEEN_MISSIONS.test(path)) {
    return (
      <aside className="new-release" aria-label={t('offline.newRelease')}>
        <output>{t(`offline.${newRelease}`)}</output>
        <div className="row">
          <Action onPress={() => void offline.update()}>{t('offline.update')}</Action>
          <Action onPress={() => setIsPutOff(true)}>{t('offline.later')}</Action>
        </div>
      </aside>
    );
  }
  return (
    path === '/' &&
    copy !== 'none' && (
      <output className="offline-lamp" data-copy={copy}>
        {t(`offline.${copy}`)}
      </output>
    )
  );
}
