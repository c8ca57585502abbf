import { useTranslation } from 'react-i18next';
import { TEXT_SIZE_IDS, WISHES } from '../../game/storage/settings';
import { useFullScreen } from '../fullScreen';
import { useController, useGame } from '../game';
import { Choice } from '../parts/Choice';
import { Toggle } from '../parts/fields';
import { SettingSwitch } from './fields';

export function DisplaySettings() {
  const { t } = useTranslation('settings');
  const controller = useController();
  const settings = useGame((state) => state.settings);
  const fullScreen = useFullScreen();
  return (
    <>
      {fullScreen && (
        <Toggle
          label={t('name.fullScreen')}
          hint={t('hint.fullScreen')}
          isOn={fullScreen.isOn}
          onChange={fullScreen.set}
        />
      )}
      <Choice
        label={t('name.textSize')}
        value={settings.textSize}
        options={TEXT_SIZE_IDS.map((id) => ({ id, name: t(`size.${id}`) }))}
        onChange={(textSize) => controller.changeSettings({ textSize })}
      />
      {(['reducedMotion', 'reducedFlashes'] as const).map((name) => (
        <Choice
          key={name}
          label={t(`name.${name}`)}
          value={settings[name]}
          options={WISHES.map((id) => ({ id, name: t(`wish.${id}`) }))}
          onChange={(wish) => controller.changeSettings({ [name]: wish })}
        />
      ))}
      <SettingSwitch name="safeColours" />
    </>
  );
}
