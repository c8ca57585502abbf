import { withoutPluralSuffix } from '../strings';
import type { Finding } from './findings';
import { COUNT, placeholdersOf } from './placeholders';
import { type Entry, isBlank, type StringsFile } from './readStrings';

/** One language's files, by namespace. */
export type Folder = ReadonlyMap<string, StringsFile>;

export interface Comparison {
  findings: Finding[];
  /** Counted in English strings, all plural forms of one being one. */
  translated: number;
  total: number;
}

type Remark = Omit<Finding, 'file'>;

/** The tag as `Intl` spells it, such as `pt-BR` for `pt_br`, or null if it is none. */
export function canonicalLanguage(text: string): string | null {
  const tag = text.trim().replaceAll('_', '-');
  try {
    // A longer first part is well formed, but is a word such as "polish" and has no plural rules.
    return /^[a-z]{2,3}(-|$)/i.test(tag) ? Intl.getCanonicalLocales(tag)[0] : null;
  } catch {
    return null;
  }
}

/** Rounded down, so that 100% means complete. */
export function percentTranslated({ translated, total }: Comparison): number {
  return total === 0 ? 100 : Math.floor((100 * translated) / total);
}

function groupPluralForms(entries: Entry[]): Map<string, Entry[]> {
  const groups = new Map<string, Entry[]>();
  for (const entry of entries) {
    const key = withoutPluralSuffix(entry.key);
    groups.set(key, [...(groups.get(key) ?? []), entry]);
  }
  return groups;
}

const isPluralForm = ({ key }: Entry): boolean => key !== withoutPluralSuffix(key);

function checkText(entry: Entry, wanted: string[]): Remark[] {
  const { key, line } = entry;
  if (isBlank(entry)) {
    return [{ kind: 'empty', key, line }];
  }
  const found = placeholdersOf(entry.text);
  // "One torpedo" needs no figure.
  const maySpellCount = /_(zero|one|two)$/.test(key);
  const lost = wanted.filter((one) => !found.includes(one) && !(one === COUNT && maySpellCount));
  const added = found.filter((one) => !wanted.includes(one));
  return [
    ...lost.map((detail): Remark => ({ kind: 'lostPlaceholder', key, line, detail })),
    ...added.map((detail): Remark => ({ kind: 'unknownPlaceholder', key, line, detail })),
  ];
}

function checkString(key: string, english: Entry[], forms: Entry[], suffixes: string[]): Remark[] {
  if (forms.length === 0) {
    return [{ kind: 'missing', key }];
  }
  const wanted = [...new Set(english.flatMap(({ text }) => placeholdersOf(text)))];
  const isCounted = wanted.includes(COUNT) || english.some(isPluralForm);
  const pluralKeys = isCounted ? suffixes.map((suffix) => `${key}_${suffix}`) : [];
  // i18next takes a `_zero` form in any language, and the bare key for any form that is not there.
  const usable = [key, ...pluralKeys, ...(isCounted ? [`${key}_zero`] : [])];
  const remarks = forms.flatMap((form): Remark[] =>
    usable.includes(form.key)
      ? checkText(form, wanted)
      : [{ kind: 'unusedForm', key: form.key, line: form.line }],
  );
  const has = (name: string): boolean => forms.some((form) => form.key === name);
  if (has(key)) {
    return remarks;
  }
  if (!isCounted) {
    return [...remarks, { kind: 'missing', key }];
  }
  const absent = pluralKeys.filter((name) => !has(name));
  const { line } = forms[0];
  return [...remarks, ...absent.map((name): Remark => ({ kind: 'missingForm', key: name, line }))];
}

/** `folderPath` goes before the names of files that are not there. */
export function compareLanguage(
  english: Folder,
  language: string,
  folder: Folder,
  folderPath = '',
): Comparison {
  const suffixes = new Intl.PluralRules(language).resolvedOptions().pluralCategories;
  const comparison: Comparison = { findings: [], translated: 0, total: 0 };
  for (const [namespace, source] of english) {
    const originals = groupPluralForms(source.entries);
    const translation = folder.get(namespace);
    comparison.total += originals.size;
    if (!translation) {
      comparison.findings.push({ kind: 'missingFile', file: `${folderPath}${namespace}.json` });
      continue;
    }
    const { file, entries } = translation;
    const groups = groupPluralForms(entries);
    for (const [key, original] of originals) {
      const remarks = checkString(key, original, groups.get(key) ?? [], suffixes);
      comparison.findings.push(...remarks.map((remark) => ({ ...remark, file })));
      if (remarks.every(({ kind }) => kind === 'unusedForm')) {
        comparison.translated++;
      }
    }
    for (const { key, line } of entries) {
      if (!originals.has(withoutPluralSuffix(key))) {
        comparison.findings.push({ kind: 'unknownKey', file, key, line });
      }
    }
  }
  return comparison;
}
