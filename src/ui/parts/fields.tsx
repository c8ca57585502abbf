import {
  Label,
  Slider,
  SliderOutput,
  SliderThumb,
  SliderTrack,
  Switch,
} from 'react-aria-components';

export function PercentSlider({
  label,
  value,
  most = 1,
  onChange,
}: {
  label: string;
  value: number;
  most?: number;
  onChange: (value: number) => void;
}) {
  return (
    <Slider
      className="slider"
      maxValue={most}
      step={0.05}
      formatOptions={{ style: 'percent' }}
      value={value}
      onChange={onChange}
    >
      <Label className="kicker">{label}</Label>
      <SliderOutput />
      <SliderTrack className="track">
        <SliderThumb className="thumb" />
      </SliderTrack>
    </Slider>
  );
}

export function Toggle({
  label,
  isOn,
  onChange,
}: {
  label: string;
  isOn: boolean;
  onChange: (isOn: boolean) => void;
}) {
  return (
    <Switch className="switch" isSelected={isOn} onChange={onChange}>
      {label}
      <span className="lever" />
    </Switch>
  );
}
