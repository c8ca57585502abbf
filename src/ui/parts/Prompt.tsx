import { type SyntheticEvent, useEffect, useRef, useState } from 'react';
import { Button, Input, Label, TextField } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { useHasPad } from '../useHasPad';
import { Action } from './Action';
import { Popup } from './Popup';
import { ScreenKeyboard } from './ScreenKeyboard';

interface Props {
  title: string;
  label: string;
  about?: string;
  start?: string;
  maxLength?: number;
  /** Returns what is wrong with the text, if anything is; the dialog then stays. */
  onSubmit: (text: string) => string | undefined;
  onClose: () => void;
}

/** Asks for one line of text. */
export function Prompt({ title, label, about, start = '', maxLength, onSubmit, onClose }: Props) {
  const { t } = useTranslation();
  const [text, setText] = useState(start);
  const [fault, setFault] = useState<string>();
  const hasPad = useHasPad();
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    const found = text.trim() === '' ? t('emptyField') : onSubmit(text.trim());
    setFault(found);
    if (!found) {
      onClose();
    }
  };
  return (
    <Popup title={title} onClose={onClose}>
      <form className="form" onSubmit={submit}>
        {about && <p>{about}</p>}
        <TextField
          className="field"
          autoComplete="off"
          value={text}
          maxLength={maxLength}
          onChange={setText}
        >
          <Label className="kicker">{label}</Label>
          <Input ref={field} />
        </TextField>
        {hasPad && (
          <ScreenKeyboard text={text} onChange={(typed) => setText(typed.slice(0, maxLength))} />
        )}
        {fault && (
          <p role="alert" className="notice">
            {fault}
          </p>
        )}
        <div className="row">
          <Button className="action main" type="submit">
            {t('ok')}
          </Button>
          <Action onPress={onClose}>{t('cancel')}</Action>
        </div>
      </form>
    </Popup>
  );
}
