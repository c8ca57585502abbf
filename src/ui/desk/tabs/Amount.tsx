import { Label, Slider } from 'react-aria-components';
import type { Range } from '../../../game/alligator/raids/raid';
import { Track } from '../../parts/Track';
import { useValueText } from '../useValueText';

interface Props {
  label: string;
  value: number;
  /** The value in words. */
  text: string;
  range: Range;
  step: number;
  onChange: (value: number) => void;
}

export function Amount({ label, value, text, range: [least, most], step, onChange }: Props) {
  const input = useValueText(text);
  // Somebody else's plan may lie outside the range, and has to be shown as it is to be put right.
  const limits = { minValue: Math.min(least, value), maxValue: Math.max(most, value) };
  return (
    <Slider className="slider" {...limits} step={step} value={value} onChange={onChange}>
      <Label className="kicker">{label}</Label>
      <span aria-hidden>{text}</span>
      <Track inputRef={input} />
    </Slider>
  );
}
