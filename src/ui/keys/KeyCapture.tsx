import { useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { withoutFalseCtrl } from '../../game/input/altGr';
import { Action } from '../parts/Action';
import { Popup } from '../parts/Popup';

export interface CapturedKey {
  code: string;
  /** What it typed, if that is one character. */
  label: string | null;
}

interface Props {
  command: string;
  onKey: (key: CapturedKey) => void;
  /** Leaves the slot empty. */
  onClear: () => void;
  onCancel: () => void;
}

/** Takes the next key, whichever it is. Only Esc keeps its meaning. */
export function KeyCapture({ command, onKey, onClear, onCancel }: Props) {
  const { t } = useTranslation(['controls', 'ui']);
  const take = useEffectEvent(({ code, key, shiftKey }: KeyboardEvent) => {
    onKey({ code, label: key.length === 1 && !shiftKey ? key : null });
  });
  useEffect(() => {
    const keys = withoutFalseCtrl<KeyboardEvent>({
      down: (event) => take(event),
      up: () => undefined,
    });
    const onKeyDown = (event: KeyboardEvent): void => {
      // What a pad sends to work the menus is not a key to bind.
      if (event.code !== 'Escape' && event.code !== 'Unidentified') {
        event.preventDefault();
        event.stopPropagation();
        // The Enter that opened this may still be down, and some keys have no code.
        if (!event.repeat && event.code !== '') {
          keys.down(event);
        }
      }
    };
    window.addEventListener('keydown', onKeyDown, { capture: true });
    return () => window.removeEventListener('keydown', onKeyDown, { capture: true });
  }, []);
  return (
    <Popup title={command} onClose={onCancel}>
      <p data-takes-keys>{t('edit.press')}</p>
      <div className="row">
        <Action onPress={onClear}>{t('edit.clear')}</Action>
        <Action onPress={onCancel}>{t('ui:cancel')}</Action>
      </div>
    </Popup>
  );
}
