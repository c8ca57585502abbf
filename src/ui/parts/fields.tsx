import { useId } from 'react';
import { Label, Slider, SliderOutput, Switch } from 'react-aria-components';
import { Track } from './Track';

export function PercentSlider({
  label,
  value,
  least = 0,
  most = 1,
  step = 0.05,
  onChange,
}: {
  label: string;
  value: number;
  least?: number;
  most?: number;
  step?: number;
  onChange: (value: number) => void;
}) {
  return (
    <Slider
      className="slider"
      minValue={least}
      maxValue={most}
      step={step}
      formatOptions={{ style: 'percent' }}
      value={value}
      onChange={onChange}
    >
      <Label className="kicker">{label}</Label>
      <SliderOutput />
      <Track />
    </Slider>
  );
}

export function Toggle({
  label,
  hint,
  isOn,
  onChange,
}: {
  label: string;
  hint?: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}) {
  const hintId = useId();
  return (
    <Switch
      className="switch"
      aria-label={label}
      aria-describedby={hint && hintId}
      isSelected={isOn}
      onChange={onChange}
    >
      <span>
        {label}
        {hint && <small id={hintId}>{hint}</small>}
      </span>
      <span className="lever" />
    </Switch>
  );
}
