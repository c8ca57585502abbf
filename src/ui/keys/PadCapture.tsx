import { useEffect, useEffectEvent } from 'react';
import { useTranslation } from 'react-i18next';
import { connectedPads, readPads } from '../../game/input/pad';
import { DEFAULT_SETTINGS } from '../../game/storage/settings';
import { Action } from '../parts/Action';
import { Popup } from '../parts/Popup';

const POLL_MILLISECONDS = 30;

const buttonsDown = (): ReadonlySet<string> => readPads(connectedPads(), DEFAULT_SETTINGS).buttons;

/** Takes the next button that goes down; the one that opened it does not count. */
export function PadCapture({
  command,
  onButton,
  onCancel,
}: {
  command: string;
  onButton: (button: string) => void;
  onCancel: () => void;
}) {
  const { t } = useTranslation(['controls', 'ui']);
  const take = useEffectEvent(onButton);
  useEffect(() => {
    let before = buttonsDown();
    let chosen: string | undefined;
    const timer = setInterval(() => {
      const now = buttonsDown();
      chosen ??= [...now].find((button) => !before.has(button));
      // Only once it is let go, or the menu underneath would take the same press.
      if (chosen && !now.has(chosen)) {
        take(chosen);
      }
      before = now;
    }, POLL_MILLISECONDS);
    return () => clearInterval(timer);
  }, []);
  return (
    <Popup title={command} onClose={onCancel}>
      <p data-takes-keys data-takes-buttons>
        {t('devices.press')}
      </p>
      <Action onPress={onCancel}>{t('ui:cancel')}</Action>
    </Popup>
  );
}
