import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { useController, useGame } from '../game';
import { LanguageChoice } from '../language/LanguageChoice';
import { PercentSlider, Toggle } from './fields';
import { StorageNotice } from './StorageNotice';

const SWITCHES = ['leadMarker', 'autoLoad', 'autoRepair', 'hints'] as const;

export function SettingsForm({ children }: { children: ReactNode }) {
  const { t } = useTranslation();
  const controller = useController();
  const settings = useGame((state) => state.settings);
  return (
    <div className="form">
      <StorageNotice />
      <LanguageChoice />
      <PercentSlider
        label={t('options.volume')}
        value={settings.volume}
        onChange={(volume) => controller.changeSettings({ volume })}
      />
      {SWITCHES.map((name) => (
        <Toggle
          key={name}
          label={t(`options.${name}`)}
          isOn={settings[name]}
          onChange={(isOn) => controller.changeSettings({ [name]: isOn })}
        />
      ))}
      <div className="row">{children}</div>
    </div>
  );
}
