import type { TFunction } from 'i18next';
import { useMemo, useSyncExternalStore } from 'react';
import { useTranslation } from 'react-i18next';
import { type Control, DEFAULT_KEYS } from '../game/subhunt/controls';

type Layout = ReadonlyMap<string, string>;

/** What is printed on these keys of a US keyboard, for browsers that do not tell the layout. */
const SIGNS: Partial<Record<string, string>> = {
  ArrowLeft: '←',
  ArrowRight: '→',
  ArrowUp: '↑',
  ArrowDown: '↓',
  Comma: ',',
  Period: '.',
  Slash: '/',
  Semicolon: ';',
  Quote: "'",
  Backquote: '`',
  Backslash: '\\',
  Minus: '-',
  Equal: '=',
  BracketLeft: '[',
  BracketRight: ']',
  Add: '+',
  Subtract: '−',
  Multiply: '×',
};

const WORDS = ['Space', 'Enter', 'Escape', 'Backspace'] as const;

let layout: Layout = new Map();

function subscribe(onChange: () => void): () => void {
  const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Layout> } };
  if (layout.size === 0) {
    // An iframe is refused the layout, and keeps the US names.
    keyboard?.getLayoutMap().then(
      (found) => {
        layout = found;
        onChange();
      },
      () => undefined,
    );
  }
  return () => undefined;
}

function nameOf(code: string, printed: Layout, t: TFunction<'controls'>): string {
  if (code.startsWith('Numpad')) {
    return t('pad', { key: nameOf(code.replace('Numpad', ''), printed, t) });
  }
  const word = WORDS.find((each) => each === code);
  if (word) {
    return t(`key.${word}`);
  }
  // The top row is known by its digits even where, as on AZERTY, they need Shift.
  const sign = code.startsWith('Digit') ? undefined : (printed.get(code) ?? SIGNS[code]);
  return (
    sign?.replace(/[^ß]/, (letter) => letter.toUpperCase()) ?? code.replace(/^(Key|Digit)/, '')
  );
}

/** The names of each control's keys, as the player's keyboard has them. */
export function useKeyNames(): Record<Control, string[]> {
  const { t } = useTranslation('controls');
  const printed = useSyncExternalStore(subscribe, () => layout);
  return useMemo(() => {
    const named = Object.entries(DEFAULT_KEYS).map(([control, codes]) => [
      control,
      codes.map((code) => nameOf(code, printed, t)),
    ]);
    return Object.fromEntries(named) as Record<Control, string[]>;
  }, [printed, t]);
}
