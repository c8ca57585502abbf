import type { ParseKeys } from 'i18next';
import { useTranslation } from 'react-i18next';
import { ALL_CONTROLS } from '../../game/subhunt/controls';
import { FIGURES } from '../../game/subhunt/manual/figures';
import { useHintFor } from '../keys/keyNames';

/** An invisible separator, put round each key's name so that it can be found in the finished text. */
const KEY_MARK = '\u2063';

/** Keeps a pair of keys, such as left and right, on one line. */
const NO_BREAK_SPACE = '\u00a0';

export type HelpKey = ParseKeys<'help'>;

/** A paragraph, which may quote any of the game's figures and any of the player's keys. */
export function Prose({ text }: { text: HelpKey }) {
  const { t } = useTranslation('help');
  const hintFor = useHintFor();
  const keys = Object.fromEntries(
    ALL_CONTROLS.map((control) => [control, KEY_MARK + hintFor(control) + KEY_MARK]),
  );
  const parts = t(text, { replace: { ...FIGURES, keys } })
    .replaceAll(`${KEY_MARK} ${KEY_MARK}`, KEY_MARK + NO_BREAK_SPACE + KEY_MARK)
    .split(KEY_MARK);
  return (
    <p>{parts.map((part, index) => (index % 2 === 1 ? <kbd key={index}>{part}</kbd> : part))}</p>
  );
}
