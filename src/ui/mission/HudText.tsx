import type { ReactNode } from 'react';
import { useTranslation } from 'react-i18next';
import { ALL_CONTROLS } from '../../game/subhunt/controls';
import { useGame } from '../game';
import { useHintFor } from '../keys/keyNames';

/** An invisible separator, put round each key's name so that it can be found in the finished line. */
const KEY_MARK = '\u2063';

function withKeyCaps(line: string): ReactNode[] {
  return line
    .split(KEY_MARK)
    .map((part, index) => (index % 2 === 1 ? <kbd key={index}>{part}</kbd> : part));
}

/** Hiding it hides it from the eye alone: a screen reader still hears every line. */
export function HudText() {
  const { t } = useTranslation(['hud', 'ui']);
  const lines = useGame((state) => state.hudLines);
  const isShown = useGame((state) => state.isHudShown);
  const hintFor = useHintFor();
  const keys = Object.fromEntries(
    ALL_CONTROLS.map((control) => [control, KEY_MARK + hintFor(control) + KEY_MARK]),
  );
  return (
    <div
      role="log"
      aria-live="polite"
      aria-label={t('ui:mission.messages')}
      className={isShown ? 'hud' : 'unseen'}
    >
      {lines.map(({ id, key, values, tone }) => (
        <p key={id} data-tone={tone}>
          {withKeyCaps(t(key, { replace: { ...values, keys } }))}
        </p>
      ))}
    </div>
  );
}
