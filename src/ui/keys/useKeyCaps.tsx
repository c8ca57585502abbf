import type { ReactNode } from 'react';
import { ALL_CONTROLS } from '../../game/subhunt/controls';
import { useHintFor } from './keyNames';

/** An invisible separator, put round each key's name so that it can be found in the finished text. */
const KEY_MARK = '\u2063';

/** Keeps a pair of keys, such as left and right, on one line. */
const NO_BREAK_SPACE = '\u00a0';

/** Gives `write` the player's keys to put in a text, and draws each that it used as a key cap. */
export function useKeyCaps(): (write: (keys: Record<string, string>) => string) => ReactNode[] {
  const hintFor = useHintFor();
  const keys = Object.fromEntries(
    ALL_CONTROLS.map((control) => [control, KEY_MARK + hintFor(control) + KEY_MARK]),
  );
  return (write) =>
    write(keys)
      .replaceAll(`${KEY_MARK} ${KEY_MARK}`, KEY_MARK + NO_BREAK_SPACE + KEY_MARK)
      .split(KEY_MARK)
      .map((part, index) => (index % 2 === 1 ? <kbd key={index}>{part}</kbd> : part));
}
