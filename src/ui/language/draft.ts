// A translator's dropped files, which outlive the screen so that they can be seen in a mission.
import type { i18n } from 'i18next';
import { createStore, type StoreApi } from 'zustand';
import { replaceStrings, shippedFiles } from '../../locales/i18n';
import { flatten, type LanguageFiles, nest, SOURCE_LANGUAGE } from '../../locales/strings';
import {
  canonicalLanguage,
  compareLanguage,
  type Comparison,
  type Folder,
} from '../../locales/tools/compareLanguage';
import type { Finding } from '../../locales/tools/findings';

export interface Draft {
  /** As typed. */
  code: string;
  files: Folder;
  /** Why files of the last drop were not taken. */
  refusals: Finding[];
  /** Set while the files are in the game. */
  shown: { language: string; languageBefore: string; comparison: Comparison } | null;
}

/** By resource store, since `useTranslation` hands each component its own wrapper of the instance. */
const drafts = new WeakMap<i18n['store'], StoreApi<Draft>>();

export function draftOf(strings: i18n): StoreApi<Draft> {
  const store =
    drafts.get(strings.store) ??
    createStore<Draft>(() => ({ code: '', files: new Map(), refusals: [], shown: null }));
  drafts.set(strings.store, store);
  return store;
}

function shippedFolder(language: string): Folder {
  return new Map(
    Object.entries(shippedFiles(language)).map(([namespace, tree]) => [
      namespace,
      { file: `${namespace}.json`, entries: flatten(tree) },
    ]),
  );
}

/** A string with a finding is left out: a wrong `$t(…)` could otherwise call itself for ever. */
function soundStrings(language: string, folder: Folder, findings: Finding[]): LanguageFiles {
  const faulty = new Set(findings.map(({ file, key }) => `${file}:${key}`));
  // English has nothing to fall back to.
  const beneath = language === SOURCE_LANGUAGE ? shippedFolder(language) : null;
  const trees = [...folder].map(([namespace, { file, entries }]) => {
    const sound = entries.filter(({ key }) => !faulty.has(`${file}:${key}`));
    return [namespace, nest([...(beneath?.get(namespace)?.entries ?? []), ...sound])];
  });
  return Object.fromEntries(trees);
}

/** Puts the draft into the game as soon as it has files and a language, and takes it out again when not. */
export function changeDraft(strings: i18n, change: Partial<Omit<Draft, 'shown'>>): void {
  const store = draftOf(strings);
  const draft = { ...store.getState(), ...change };
  const language = canonicalLanguage(draft.code);
  const { shown } = draft;
  const languageBefore =
    shown?.language === strings.language ? shown.languageBefore : strings.language;
  if (language === null || draft.files.size === 0) {
    store.setState({ ...draft, shown: null });
    replaceStrings(strings, languageBefore);
    return;
  }
  const folder = new Map([...shippedFolder(language), ...draft.files]);
  const comparison = compareLanguage(shippedFolder(SOURCE_LANGUAGE), language, folder);
  store.setState({ ...draft, shown: { language, languageBefore, comparison } });
  replaceStrings(strings, language, {
    [language]: soundStrings(language, folder, comparison.findings),
  });
}
