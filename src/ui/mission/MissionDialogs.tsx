import './dialogs.css';
import { Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import type { Save } from '../../game/library/formats';
import { isRaidId } from '../../game/missions';
import type { MissionRequest } from '../../game/scene';
import { useController, useGame } from '../game';
import { later } from '../later';
import { Action } from '../parts/Action';
import { Overdue } from '../parts/Overdue';
import { Popup } from '../parts/Popup';
import { Prompt } from '../parts/Prompt';
import { Waiting } from '../parts/Waiting';
import { LoadLastSave } from './LoadLastSave';
import { Pause, type Saved } from './Pause';
import { Result } from './Result';
import { SavePrompt } from './SavePrompt';

const SettingsTabs = later('SettingsTabs', () => import('../settings/SettingsTabs'));
const KeyEditor = later('KeyEditor', () => import('../keys/KeyEditor'));
const DeviceSettings = later('DeviceSettings', () => import('../keys/DeviceSettings'));
const VoyageResult = later('VoyageResult', () => import('../voyage/VoyageResult'));
const VoyageHelp = later('VoyageHelp', () => import('../voyage/VoyageHelp'));
const Manual = later('Manual', () => import('../manual/Manual'));

interface Props {
  request: MissionRequest;
  onRestart: () => void;
  onLoad: (save: Save) => void;
}

export function MissionDialogs({ request, onRestart, onLoad }: Props) {
  const { t } = useTranslation(['ui', 'library']);
  const controller = useController();
  const dialog = useGame((state) => state.dialog);
  const result = useGame((state) => state.result);
  const [settingsTab, setSettingsTab] = useState<string>();
  const [saved, setSaved] = useState<Saved | null>(null);
  if (saved && dialog !== 'pause') {
    setSaved(null);
  }
  const save = (name: string): undefined =>
    void controller.save(name).then((outcome) => setSaved({ name, outcome }));
  const loadAction = <LoadLastSave request={request} onLoad={onLoad} />;
  const Help = isRaidId(request.mission) ? VoyageHelp : Manual;
  const opener = (id: 'keys' | 'devices') => (
    <Action onPress={() => controller.showDialog(id)}>{t(id)}</Action>
  );
  // Esc goes up one level, and never from a menu straight back under fire.
  const goUp = (): void =>
    controller.showDialog(dialog === 'keys' || dialog === 'devices' ? 'settings' : 'pause');
  if (result && 'log' in result) {
    return (
      <Suspense fallback={<Waiting />}>
        <VoyageResult
          request={request}
          result={result}
          loadAction={loadAction}
          onRetry={onRestart}
        />
      </Suspense>
    );
  }
  if (result) {
    return <Result request={request} result={result} loadAction={loadAction} onRetry={onRestart} />;
  }
  switch (dialog) {
    case null:
      return null;
    case 'pause':
      return (
        <Pause request={request} saved={saved} loadAction={loadAction} onRestart={onRestart} />
      );
    case 'save':
      return <SavePrompt mission={request.mission} onSave={save} onClose={goUp} />;
    case 'godMode':
      return (
        <Prompt
          key={dialog}
          title={t('godMode')}
          about={t('library:god.about')}
          label={t('library:god.password')}
          onSubmit={(text) => (controller.enterGodMode(text) ? undefined : t('library:god.wrong'))}
          onClose={goUp}
        />
      );
    default:
      return (
        <Popup
          key={dialog}
          title={t(dialog)}
          className={dialog === 'settings' ? 'medium' : 'wide'}
          onClose={goUp}
          action={
            <Action isMain onPress={() => controller.showDialog(null)}>
              {t('pause.resume')}
            </Action>
          }
        >
          <Suspense fallback={<Overdue />}>
            {dialog === 'settings' && (
              <SettingsTabs
                tab={settingsTab}
                onTab={setSettingsTab}
                keysAction={opener('keys')}
                devicesAction={opener('devices')}
              />
            )}
            {dialog === 'devices' && <DeviceSettings />}
            {dialog === 'keys' && <KeyEditor />}
            {dialog === 'help' && <Help keysAction={opener('keys')} />}
          </Suspense>
        </Popup>
      );
  }
}
