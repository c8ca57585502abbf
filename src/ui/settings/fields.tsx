// Fields that each show and change one setting, under its name in settings.json.
import type { ComponentProps } from 'react';
import { useTranslation } from 'react-i18next';
import type { Settings } from '../../game/storage/settings';
import { useController, useGame } from '../game';
import { PercentSlider, Toggle } from '../parts/fields';

type NameOf<Value> = {
  [Name in keyof Settings]: Settings[Name] extends Value ? Name : never;
}[keyof Settings];

export function SettingSwitch({ name }: { name: Exclude<NameOf<boolean>, 'padInverted'> }) {
  const { t } = useTranslation('settings');
  const controller = useController();
  return (
    <Toggle
      label={t(`name.${name}`)}
      hint={t(`hint.${name}`)}
      isOn={useGame((state) => state.settings[name])}
      onChange={(isOn) => controller.changeSettings({ [name]: isOn })}
    />
  );
}

type SliderProps = Pick<ComponentProps<typeof PercentSlider>, 'least' | 'most' | 'step'> & {
  name: Exclude<NameOf<number>, 'padDeadZone'>;
  onChanged?: () => void;
};

export function SettingSlider({ name, onChanged, ...range }: SliderProps) {
  const { t } = useTranslation('settings');
  const controller = useController();
  const change = (value: number): void => {
    controller.changeSettings({ [name]: value });
    onChanged?.();
  };
  return (
    <PercentSlider
      {...range}
      label={t(`name.${name}`)}
      value={useGame((state) => state.settings[name])}
      onChange={change}
    />
  );
}
