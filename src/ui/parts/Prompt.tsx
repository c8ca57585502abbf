import { type SyntheticEvent, useEffect, useRef, useState } from 'react';
import { Button, Input, Label, TextField } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { useHasPad } from '../useHasPad';
import { Action } from './Action';
import { Popup } from './Popup';
import { Question, type QuestionProps } from './Question';
import { ScreenKeyboard } from './ScreenKeyboard';

type Doubt = Omit<QuestionProps, 'onAnswer'>;

interface Props {
  title: string;
  label: string;
  about?: string;
  start?: string;
  maxLength?: number;
  /** Returns the question to put before this text is submitted, if there is one. */
  askFirst?: (text: string) => Doubt | undefined;
  /** Returns what is wrong with the text, if anything is; the dialog then stays. */
  onSubmit: (text: string) => string | undefined;
  onClose: () => void;
}

/** Asks for one line of text. */
export function Prompt({
  title,
  label,
  about,
  start = '',
  maxLength,
  askFirst,
  onSubmit,
  onClose,
}: Props) {
  const { t } = useTranslation();
  const [text, setText] = useState(start);
  const [fault, setFault] = useState<string>();
  const [doubt, setDoubt] = useState<Doubt>();
  const hasPad = useHasPad();
  const field = useRef<HTMLInputElement>(null);
  useEffect(() => {
    field.current?.focus();
    field.current?.select();
  }, []);
  const accept = (): void => {
    const found = text.trim() === '' ? t('emptyField') : onSubmit(text.trim());
    setFault(found);
    if (!found) {
      onClose();
    }
  };
  const submit = (event: SyntheticEvent): void => {
    event.preventDefault();
    const question = askFirst?.(text.trim());
    if (question) {
      setDoubt(question);
    } else {
      accept();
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
      {doubt && <Question {...doubt} onAnswer={accept} onClose={() => setDoubt(undefined)} />}
    </Popup>
  );
}
