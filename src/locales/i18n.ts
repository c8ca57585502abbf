// Every string of every language at once: for the command, the tests and the translator's screen.
import { createInstance, type i18n } from 'i18next';
import { CATALOGUE } from './catalogue';
import { I18N_OPTIONS } from './languages';
import { numberFormat } from './numberFormat';
import { type LanguageFiles, SOURCE_LANGUAGE } from './strings';
import { makeTestLanguages } from './testLanguages';

let shipped = CATALOGUE;

export function shippedFiles(language: string): LanguageFiles {
  return Object.hasOwn(shipped, language) ? shipped[language] : {};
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

export function createI18n(language: string): i18n {
  const instance = createInstance().use(numberFormat);
  void instance.init({ ...I18N_OPTIONS, resources: allLanguages(), lng: language });
  return instance;
}

/** Under `npm run dev`, an edit to a file shows at once, also in mid-mission. */
export function followEdits(strings: i18n): void {
  import.meta.hot?.accept('./catalogue', (edited) => {
    // There is no module while a file has a syntax error.
    if (edited) {
      shipped = edited.CATALOGUE;
      replaceStrings(strings, strings.language);
    }
  });
}
