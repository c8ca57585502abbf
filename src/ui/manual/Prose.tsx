import type { ParseKeys } from 'i18next';
import { useTranslation } from 'react-i18next';
import { FIGURES } from '../../game/subhunt/manual/figures';
import { useKeyCaps } from '../keys/useKeyCaps';

export type HelpKey = ParseKeys<'help'>;

/** A paragraph, which may quote any of the game's figures and any of the player's keys. */
export function Prose({ text }: { text: HelpKey }) {
  const { t } = useTranslation('help');
  const withKeyCaps = useKeyCaps();
  return <p>{withKeyCaps((keys) => t(text, { replace: { ...FIGURES, keys } }))}</p>;
}
