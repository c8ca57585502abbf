import { GAME_SPEEDS } from '../../game/storage/settings';
import { SettingSlider, SettingSwitch } from './fields';

export function GameSettings() {
  return (
    <>
      <SettingSlider name="gameSpeed" {...GAME_SPEEDS} step={0.1} />
      <SettingSwitch name="leadMarker" />
      <SettingSwitch name="aimAssist" />
      <SettingSwitch name="targetNames" />
      <SettingSwitch name="autoLoad" />
      <SettingSwitch name="autoRepair" />
      <SettingSwitch name="hints" />
    </>
  );
}
