import { Suspense, useState } from 'react';
import { useTranslation } from 'react-i18next';
import { MAX_NAME_LENGTH } from '../../game/library/formats';
import type { MissionRequest } from '../../game/scene';
import { useController, useGame } from '../game';
import { later } from '../later';
import { LINKS } from '../links';
import { Action } from '../parts/Action';
import { Popup } from '../parts/Popup';
import { Prompt } from '../parts/Prompt';
import { Result } from './Result';

const SettingsTabs = later('SettingsTabs', () => import('../settings/SettingsTabs'));
const KeyEditor = later('KeyEditor', () => import('../keys/KeyEditor'));
const DeviceSettings = later('DeviceSettings', () => import('../keys/DeviceSettings'));
const Manual = later('Manual', () => import('../manual/Manual'));

interface Props {
  request: MissionRequest;
  onRestart: () => void;
}

function Pause({ request, onRestart }: Props) {
  const { t } = useTranslation();
  const controller = useController();
  const dialogs = request.isDemo
    ? (['settings', 'help'] as const)
    : (['save', 'settings', 'help', 'godMode'] as const);
  return (
    <Popup title={t('pause.title')} className="slim" onClose={() => controller.showDialog(null)}>
      <div className="stack">
        <Action isMain onPress={() => controller.showDialog(null)}>
          {t('pause.resume')}
        </Action>
        {dialogs.map((dialog) => (
          <Action key={dialog} onPress={() => controller.showDialog(dialog)}>
            {t(dialog)}
          </Action>
        ))}
        <Action onPress={onRestart}>{t('pause.restart')}</Action>
        <Action href={LINKS.missions}>{t('pause.leave')}</Action>
      </div>
    </Popup>
  );
}

export function MissionDialogs({ request, onRestart }: Props) {
  const { t } = useTranslation(['ui', 'missions', 'library']);
  const controller = useController();
  const dialog = useGame((state) => state.dialog);
  const result = useGame((state) => state.result);
  const [settingsTab, setSettingsTab] = useState<string>();
  const opener = (id: 'keys' | 'devices') => (
    <Action onPress={() => controller.showDialog(id)}>{t(id)}</Action>
  );
  // Esc goes up one level, and never from a menu straight back under fire.
  const goUp = (): void =>
    controller.showDialog(dialog === 'keys' || dialog === 'devices' ? 'settings' : 'pause');
  if (result) {
    return <Result mission={request.mission} result={result} onRetry={onRestart} />;
  }
  switch (dialog) {
    case null:
      return null;
    case 'pause':
      return <Pause request={request} onRestart={onRestart} />;
    case 'save':
      return (
        <Prompt
          key={dialog}
          title={t('save')}
          label={t('library:name')}
          start={t(`missions:${request.mission}.title`)}
          maxLength={MAX_NAME_LENGTH}
          onSubmit={(name) => void controller.save(name)}
          onClose={goUp}
        />
      );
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
          <Suspense>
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
            {dialog === 'help' && <Manual keysAction={opener('keys')} />}
          </Suspense>
        </Popup>
      );
  }
}
