import { useEffect, useRef, useState } from 'react';
import { Input, Label, TextField } from 'react-aria-components';
import { useTranslation } from 'react-i18next';
import { Action } from '../parts/Action';

const THIS_COMPUTER = new Set(['localhost', '127.0.0.1', '[::1]']);

/** Whoever opens it elsewhere is not at the kiosk. */
function addressOf(link: string): string {
  const url = new URL(link, location.href);
  url.searchParams.delete('kiosk');
  return url.href;
}

function Outcome({ isDone }: { isDone: boolean }) {
  const { t } = useTranslation('classroom');
  const words = useRef<HTMLOutputElement>(null);
  useEffect(() => {
    words.current?.scrollIntoView?.({ block: 'nearest' });
  }, []);
  return (
    <output ref={words}>
      {t(isDone ? 'link.copied' : 'link.copyByHand')}{' '}
      {THIS_COMPUTER.has(location.hostname) && <small>{t('link.onlyHere')}</small>}
    </output>
  );
}

/** A link of the game as a whole address. It is shown too: without HTTPS there is no clipboard. */
export function LinkToCopy({ label, link }: { label: string; link: string }) {
  const { t } = useTranslation('classroom');
  const [attempt, setAttempt] = useState<{ link: string; isDone: boolean } | null>(null);
  const address = addressOf(link);
  const copy = async (): Promise<void> => {
    try {
      await navigator.clipboard.writeText(address);
      setAttempt({ link, isDone: true });
    } catch {
      setAttempt({ link, isDone: false });
    }
  };
  return (
    <div className="stack">
      <TextField className="field" value={address} isReadOnly>
        <Label className="kicker">{label}</Label>
        <Input onFocus={({ target }) => target.select()} />
      </TextField>
      <Action onPress={() => void copy()}>{t('link.copy')}</Action>
      {attempt?.link === link && <Outcome isDone={attempt.isDone} />}
    </div>
  );
}
