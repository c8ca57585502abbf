// What only English can get wrong: strings that nothing shows, and references to nothing.
import { withoutPluralSuffix } from '../../src/locales/strings';
import type { Folder } from '../../src/locales/tools/compareLanguage';
import type { Finding } from '../../src/locales/tools/findings';
import { placeholdersOf } from '../../src/locales/tools/placeholders';
import type { KeysInCode } from './keysInCode';

interface Original {
  /** Such as `hud:low.air`. */
  id: string;
  file: string;
  key: string;
  text: string;
  line?: number;
}

function listOriginals(english: Folder): Original[] {
  return [...english].flatMap(([namespace, { file, entries }]) =>
    entries.map((entry) => ({
      ...entry,
      file,
      id: `${namespace}:${withoutPluralSuffix(entry.key)}`,
    })),
  );
}

function idsAskedFor(ids: string[], { requests, spelled }: KeysInCode): string[] {
  return requests.flatMap(({ namespace, keyPrefix, keys }) => {
    const idOf = (key: string): string =>
      key.includes(':') ? key : `${namespace}:${keyPrefix}${key}`;
    const asked = new Set(keys.map(idOf));
    const ofNamespace = ids.filter((id) => id.startsWith(`${namespace}:`));
    // A key typed as "any in this file" proves nothing, so the code must spell it somewhere.
    const takesAnyKey = ofNamespace.length > 0 && ofNamespace.every((id) => asked.has(id));
    return keys.filter((key) => !takesAnyKey || spelled.has(key)).map(idOf);
  });
}

/** The strings that a placeholder stands for, or null if it stands for a plain value. */
function idsReferredTo(placeholder: string, from: Original, ids: string[]): string[] | null {
  const control = /^\{\{keys\.(.*)\}\}$/.exec(placeholder)?.[1];
  if (control !== undefined) {
    return ids.filter((id) => id === `controls:control.${control}`);
  }
  const nested = /^\$t\(([^,)]*)/.exec(placeholder)?.[1];
  if (nested === undefined) {
    return null;
  }
  const target = nested.includes(':') ? nested : `${from.id.split(':')[0]}:${nested}`;
  const [start, ...rest] = target.split(/\{\{.*?\}\}/);
  const end = rest.at(-1);
  return ids.filter((id) =>
    end === undefined ? id === start : id.startsWith(start) && id.endsWith(end),
  );
}

export function checkEnglish(english: Folder, code: KeysInCode): Finding[] {
  const originals = listOriginals(english);
  const ids = originals.map(({ id }) => id);
  const used = new Set(idsAskedFor(ids, code));
  const findings: Finding[] = [];
  for (const original of originals) {
    const { file, key, line, text } = original;
    for (const placeholder of placeholdersOf(text)) {
      const targets = idsReferredTo(placeholder, original, ids);
      targets?.forEach((id) => used.add(id));
      if (targets?.length === 0) {
        findings.push({ kind: 'unknownPlaceholder', file, key, line, detail: placeholder });
      }
    }
  }
  const unused = originals.filter(({ id }) => !used.has(id));
  return [
    ...findings,
    ...unused.map(({ file, key, line }): Finding => ({ kind: 'unused', file, key, line })),
  ];
}
