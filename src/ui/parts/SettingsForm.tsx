import {
  Label,
  Slider,
  SliderOutput,
  SliderThumb,
  SliderTrack,
  Switch,
} from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { useController, useGame } from '../game';
import { LanguageChoice } from '../language/LanguageChoice';
import { StorageNotice } from './StorageNotice';

const SWITCHES = ['leadMarker', 'autoLoad', 'autoRepair', 'hints'] as const;

export function SettingsForm() {
  const { t } = useTranslation();
  const controller = useController();
  const settings = useGame((state) => state.settings);
  return (
    <div className="form">
      <StorageNotice />
      <LanguageChoice />
      <Slider
        className="slider"
        maxValue={1}
        step={0.05}
        formatOptions={{ style: 'percent' }}
        value={settings.volume}
        onChange={(volume) => controller.changeSettings({ volume })}
      >
        <Label className="kicker">{t('options.volume')}</Label>
        <SliderOutput />
        <SliderTrack className="track">
          <SliderThumb className="thumb" />
        </SliderTrack>
      </Slider>
      {SWITCHES.map((name) => (
        <Switch
          key={name}
          className="switch"
          isSelected={settings[name]}
          onChange={(isOn) => controller.changeSettings({ [name]: isOn })}
        >
          {t(`options.${name}`)}
          <span className="lever" />
        </Switch>
      ))}
    </div>
  );
}
