import { useController } from '../game';
import { useInterlude } from '../useInterlude';
import { SettingSlider, SettingSwitch } from './fields';

export function SoundSettings() {
  const { soundtrack } = useController();
  const playSample = (): void => soundtrack.playSample();
  useInterlude('setup');
  return (
    <>
      <SettingSlider name="volume" onChanged={playSample} />
      <SettingSlider name="effectsVolume" onChanged={playSample} />
      <SettingSlider name="musicVolume" />
      <SettingSwitch name="muted" />
      <SettingSwitch name="mono" />
    </>
  );
}
