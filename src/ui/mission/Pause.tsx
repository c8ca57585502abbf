import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import type { SaveOutcome } from '../../game/play';
import { useController } from '../game';
import { LINKS } from '../links';
import { Action } from '../parts/Action';
import { Popup } from '../parts/Popup';

export interface Saved {
  name: string;
  outcome: SaveOutcome;
}

interface Props {
  isDemo: boolean;
  /** What became of the save made in this pause, if one was. */
  saved: Saved | null;
  loadAction: ReactNode;
  onRestart: () => void;
}

function SaveNotice({ name, outcome }: Saved) {
  const { t } = useTranslation(['library', 'hud']);
  return (
    <span className="notice" data-is-good={outcome === 'done'}>
      {outcome === 'done' ? t('saves.savedAs', { name }) : t(`hud:save.${outcome}`)}
    </span>
  );
}

export function Pause({ isDemo, saved, loadAction, onRestart }: Props) {
  const { t } = useTranslation();
  const controller = useController();
  const opener = (dialog: 'save' | 'settings' | 'help' | 'godMode') => (
    <Action onPress={() => controller.showDialog(dialog)}>{t(dialog)}</Action>
  );
  return (
    <Popup title={t('pause.title')} className="slim" onClose={() => controller.showDialog(null)}>
      <output className="save-status">{saved && <SaveNotice {...saved} />}</output>
      <div className="stack">
        <Action isMain onPress={() => controller.showDialog(null)}>
          {t('pause.resume')}
        </Action>
        {!isDemo && opener('save')}
        {loadAction}
        {opener('settings')}
        {opener('help')}
        {!isDemo && opener('godMode')}
        <Action onPress={onRestart}>{t('pause.restart')}</Action>
        <Action href={LINKS.missions}>{t('pause.leave')}</Action>
      </div>
    </Popup>
  );
}
