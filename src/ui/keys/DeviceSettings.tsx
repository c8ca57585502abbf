import { use, useState } from 'react';
import { Button } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { overridesOf, rebind, withOverrides } from '../../game/input/bindings';
import { MOUSE_MODES } from '../../game/storage/settings';
import { useController, useGame } from '../game';
import { Action } from '../parts/Action';
import { Choice } from '../parts/Choice';
import { PercentSlider, Toggle } from '../parts/fields';
import { ControlGroups } from './ControlGroups';
import { ForEitherGame } from './ForEitherGame';
import { type Control, KEYMAPS, KeysOfGame } from './keymaps';
import { PadCapture } from './PadCapture';

export function DeviceSettings() {
  return (
    <ForEitherGame>
      <DeviceForm />
    </ForEitherGame>
  );
}

function DeviceForm() {
  const { t } = useTranslation('controls');
  const game = use(KeysOfGame);
  const { padDefaults, padButtons } = KEYMAPS[game];
  const controller = useController();
  const settings = useGame((state) => state.settings);
  const [capturing, setCapturing] = useState<Control | null>(null);
  const bindings = withOverrides(padDefaults, settings[padButtons]);
  const bind = (control: Control, button: string): void => {
    setCapturing(null);
    controller.changeSettings({
      [padButtons]: overridesOf(padDefaults, rebind(bindings, control, [button, null])),
    });
  };
  return (
    <div className="form">
      {game === 'subhunt' && (
        <Choice
          label={t('devices.mouse')}
          value={settings.mouseMode}
          options={MOUSE_MODES.map((id) => ({
            id,
            name: t(`mouse.${id}`),
            hint: t(`mouseHint.${id}`),
          }))}
          onChange={(mouseMode) => controller.changeSettings({ mouseMode })}
        />
      )}
      <PercentSlider
        label={t('devices.deadZone')}
        most={0.5}
        value={settings.padDeadZone}
        onChange={(padDeadZone) => controller.changeSettings({ padDeadZone })}
      />
      {game === 'subhunt' && (
        <Toggle
          label={t('devices.inverted')}
          isOn={settings.padInverted}
          onChange={(padInverted) => controller.changeSettings({ padInverted })}
        />
      )}
      <p>{t(game === 'subhunt' ? 'devices.about' : 'devices.aboutVoyage')}</p>
      <ControlGroups className="editable" isListed={(control) => control !== 'exit'}>
        {(control) => {
          const [code] = bindings[control];
          const name =
            code === null
              ? t('edit.none')
              : t('devices.button', { number: Number(code.replace('Pad', '')) + 1 });
          return (
            <Button
              className={code === null ? 'slot empty' : 'slot'}
              aria-label={t('devices.slot', { command: t(`control.${control}`), button: name })}
              onPress={() => setCapturing(control)}
            >
              <span>{name}</span>
            </Button>
          );
        }}
      </ControlGroups>
      <Action onPress={() => controller.changeSettings({ [padButtons]: {} })}>
        {t('edit.resetAll')}
      </Action>
      {capturing && (
        <PadCapture
          command={t(`control.${capturing}`)}
          onButton={(button) => bind(capturing, button)}
          onCancel={() => setCapturing(null)}
        />
      )}
    </div>
  );
}
