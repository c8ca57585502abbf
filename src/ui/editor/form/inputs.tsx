// The plain fields that the forms are made of.
import { useState } from 'react';
import {
  Button,
  Checkbox,
  CheckboxGroup,
  Input,
  Label,
  ListBox,
  ListBoxItem,
  NumberField,
  Popover,
  Select,
  SelectValue,
  TextArea,
  TextField,
} from 'react-aria-components';

interface Labelled<Value> {
  label: string;
  value: Value;
  onChange: (value: Value) => void;
}

interface Option {
  id: string;
  name: string;
}

interface NumberProps extends Labelled<number | null> {
  least?: number;
  most?: number;
  isWhole?: boolean;
  /** What holds while the field is empty. */
  usual?: string;
}

export function NumberInput({ label, value, onChange, least, most, isWhole, usual }: NumberProps) {
  return (
    <NumberField
      className="editor-field"
      value={value ?? NaN}
      minValue={least}
      maxValue={most}
      formatOptions={{ useGrouping: false, maximumFractionDigits: isWhole ? 0 : 2 }}
      isWheelDisabled
      onChange={(number) => onChange(Number.isNaN(number) ? null : number)}
    >
      <Label>{label}</Label>
      <Input placeholder={usual} />
    </NumberField>
  );
}

interface TextProps extends Labelled<string> {
  /** What `value` will be once this has been typed. */
  tidy: (typed: string) => string;
  lines?: number;
}

/** What was typed stays in the field as it is, though the level trims and rewraps it. */
export function TextInput({ label, value, onChange, tidy, lines }: TextProps) {
  const [typed, setTyped] = useState(value);
  const change = (text: string): void => {
    setTyped(text);
    onChange(text);
  };
  return (
    <TextField
      className="editor-field"
      value={tidy(typed) === value ? typed : value}
      onChange={change}
    >
      <Label>{label}</Label>
      {lines ? <TextArea rows={lines} /> : <Input autoComplete="off" />}
    </TextField>
  );
}

interface ChoiceProps extends Omit<Labelled<string>, 'value'> {
  value: string | null;
  options: readonly Option[];
}

export function ChoiceInput({ label, value, onChange, options }: ChoiceProps) {
  return (
    <Select
      className="editor-field"
      value={value}
      placeholder=" "
      onChange={(id) => id !== null && onChange(String(id))}
    >
      <Label>{label}</Label>
      <Button className="chooser">
        <SelectValue />
      </Button>
      <Popover className="editor-choices">
        <ListBox items={options}>{({ name }) => <ListBoxItem>{name}</ListBoxItem>}</ListBox>
      </Popover>
    </Select>
  );
}

export function ChoicesInput({
  label,
  options,
  ...props
}: Labelled<string[]> & { options: readonly Option[] }) {
  return (
    <CheckboxGroup className="editor-field wide" {...props}>
      <Label>{label}</Label>
      <div className="lamps">
        {options.map(({ id, name }) => (
          <Checkbox key={id} value={id}>
            {name}
          </Checkbox>
        ))}
      </div>
    </CheckboxGroup>
  );
}
