import { InputError } from '../../core/inputError';
import { type Token, tokenise } from '../levels/tokens';
import type { Wording } from '../sim/level';

/** What a list or an export needs of a level. */
export interface Outline {
  title: Wording | null;
  /** Without its folder. */
  mapName: string | null;
}

/** The first value of each property, from as much of the text as can be read. */
function valuesIn(text: string): Map<string, Token> {
  const values = new Map<string, Token>();
  let before: Token[] = [];
  try {
    for (const token of tokenise(text)) {
      if (before.length === 2 && before[1].value === '=' && !values.has(before[0].value)) {
        values.set(before[0].value, token);
      }
      before = [...before.slice(-1), token];
    }
  } catch (error) {
    if (!(error instanceof InputError)) {
      throw error;
    }
  }
  return values;
}

function wordingOf(token: Token | undefined): Wording | null {
  if (token?.kind === 'key') {
    return { key: token.value };
  }
  return token?.kind === 'text' && token.value.trim() ? { text: token.value } : null;
}

/** It does not mind a fault, so that a draft keeps its name while it is being mended. */
export function outlineOf(text: string): Outline {
  const values = valuesIn(text);
  const map = values.get('map');
  return {
    title: wordingOf(values.get('title')),
    mapName: (map?.kind === 'text' && map.value.trim().split(/[\\/]/).at(-1)) || null,
  };
}
