// Which languages there are, without their strings.
import type { i18n, InitOptions } from 'i18next';
import { SOURCE_LANGUAGE } from './strings';
import { isTestLanguage, TEST_LANGUAGES } from './testLanguages';

const PATHS = Object.keys(import.meta.glob('./*/*.json'));

/** One for each folder beside this file. */
const LANGUAGES = [...new Set(PATHS.map((path) => path.split('/')[1]))];

export const I18N_OPTIONS = {
  fallbackLng: SOURCE_LANGUAGE,
  defaultNS: 'ui',
  initAsync: false,
  returnEmptyString: false,
  // That cache only ever grows; see numberFormat.ts.
  cacheInBuiltFormats: false,
  // React and the canvas both take plain text.
  interpolation: { escapeValue: false },
} satisfies InitOptions;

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
  const languages = new Set([...LANGUAGES, ...Object.keys(strings.store.data)]);
  return [...languages].filter((language) => !isTestLanguage(language));
}
