import { Label, Radio, RadioGroup } from 'react-aria-components';

interface Props<Id extends string> {
  label: string;
  value: Id;
  options: readonly { id: Id; name: string; hint?: string }[];
  onChange: (id: Id) => void;
}

export function Choice<Id extends string>({ label, value, options, onChange }: Props<Id>) {
  return (
    <RadioGroup
      className="choice"
      orientation="horizontal"
      value={value}
      onChange={(id) => onChange(id as Id)}
    >
      <Label className="kicker">{label}</Label>
      <div className="options">
        {options.map(({ id, name, hint }) => (
          <Radio key={id} value={id} className="option">
            <b>{name}</b> {hint && <small>{hint}</small>}
          </Radio>
        ))}
      </div>
    </RadioGroup>
  );
}
