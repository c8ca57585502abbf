import {
  Label,
  Slider,
  SliderOutput,
  SliderThumb,
  SliderTrack,
  Switch,
} from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { LANGUAGES } from '../../locales/i18n';
import { useController, useGame } from '../game';
import { Choice } from './Choice';
import { StorageNotice } from './StorageNotice';

const SWITCHES = ['leadMarker', 'autoLoad', 'autoRepair'] as const;

/** Each language under its own name, so that it can be found from any other. */
const LANGUAGE_OPTIONS = LANGUAGES.map((id) => ({
  id,
  name: new Intl.DisplayNames(id, { type: 'language' }).of(id) ?? id,
}));

export function SettingsForm() {
  const { t, i18n } = useTranslation();
  const controller = useController();
  const settings = useGame((state) => state.settings);
  const changeLanguage = (language: string): void => {
    controller.changeSettings({ language });
    void i18n.changeLanguage(language);
  };
  return (
    <div className="form">
      <StorageNotice />
      <Choice
        label={t('options.language')}
        value={i18n.language}
        options={LANGUAGE_OPTIONS}
        onChange={changeLanguage}
      />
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
