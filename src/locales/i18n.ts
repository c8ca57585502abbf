import { createInstance, type i18n } from 'i18next';
import { CATALOGUE } from './catalogue';
import { type LanguageFiles, SOURCE_LANGUAGE } from './strings';
import { isTestLanguage, makeTestLanguages, TEST_LANGUAGES } from './testLanguages';

let shipped = CATALOGUE;

/** One for each folder beside this file. */
export const LANGUAGES = Object.keys(CATALOGUE);

export function shippedFiles(language: string): LanguageFiles {
  return Object.hasOwn(shipped, language) ? shipped[language] : {};
}

/** The first of the wishes that we have strings for: `de-AT` finds `de`, and `pt` finds `pt-BR`. */
export function chooseLanguage(wishes: readonly (string | null | undefined)[]): string {
  const names = new Map<string, string>([
    ...LANGUAGES.map((code) => [code.split('-')[0], code] as const),
    ...[...LANGUAGES, ...Object.values(TEST_LANGUAGES)].map(
      (code) => [code.toLowerCase(), code] as const,
    ),
    ...Object.entries(TEST_LANGUAGES),
  ]);
  const matches = wishes
    .map((wish) => wish?.toLowerCase() ?? '')
    .map((wish) => names.get(wish) ?? names.get(wish.split(/[-_]/)[0]));
  return matches.find((match) => match !== undefined) ?? SOURCE_LANGUAGE;
}

/** The real languages that can be chosen now, a translator's dropped one among them. */
export function languagesOf(strings: i18n): string[] {
  return Object.keys(strings.store.data).filter((language) => !isTestLanguage(language));
}

function allLanguages(): Record<string, LanguageFiles> {
  return { ...shipped, ...makeTestLanguages(shipped[SOURCE_LANGUAGE]) };
}

/** Goes back to the shipped strings, lays these over them, and has the menus and the canvas repainted. */
export function replaceStrings(
  strings: i18n,
  language: string,
  extra: Record<string, LanguageFiles> = {},
): void {
  strings.store.data = { ...allLanguages(), ...extra };
  void strings.changeLanguage(language);
}

/** The instance that edits to the files reach under `npm run dev`. */
let latest: i18n | null = null;

export function createI18n(language: string): i18n {
  const instance = createInstance();
  void instance.init({
    resources: allLanguages(),
    lng: language,
    fallbackLng: SOURCE_LANGUAGE,
    defaultNS: 'ui',
    initAsync: false,
    returnEmptyString: false,
    // React and the canvas both take plain text.
    interpolation: { escapeValue: false },
  });
  latest = instance;
  return instance;
}

import.meta.hot?.accept('./catalogue', (edited) => {
  // There is no module while a file has a syntax error.
  if (edited && latest) {
    shipped = edited.CATALOGUE;
    replaceStrings(latest, latest.language);
  }
});
