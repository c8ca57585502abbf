import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { isBuiltIn, isRaidId } from '../../game/missions';
import type { SaveOutcome } from '../../game/play';
import type { MissionRequest } from '../../game/scene';
import { useController } from '../game';
import { Action } from '../parts/Action';
import { Popup } from '../parts/Popup';
import { useWayOut } from './useWayOut';

export interface Saved {
  name: string;
  outcome: SaveOutcome;
}

interface Props {
  request: MissionRequest;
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

export function Pause({ request, saved, loadAction, onRestart }: Props) {
  const { t } = useTranslation();
  const { isDemo } = request;
  const isVoyage = isRaidId(request.mission);
  const wayOut = useWayOut(request);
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
        {!isDemo && !isVoyage && opener('godMode')}
        <Action onPress={onRestart}>{t('pause.restart')}</Action>
        <Action href={wayOut.link}>
          {isBuiltIn(request.mission) ? t('pause.leave') : wayOut.name}
        </Action>
      </div>
    </Popup>
  );
}
