import { useTranslation } from 'react-i18next';
import type { Wording } from '../game/games';

/** An author's own words, or those of the string table that the level points to. */
export function useWording(): (wording: Wording | null) => string | null {
  const { i18n } = useTranslation('missions');
  return (wording) => {
    if (wording === null || 'text' in wording) {
      return wording?.text ?? null;
    }
    const found: unknown[] = i18n.languages.map((language): unknown =>
      i18n.getResource(language, 'missions', wording.key),
    );
    return found.find((each): each is string => typeof each === 'string' && each !== '') ?? null;
  };
}
