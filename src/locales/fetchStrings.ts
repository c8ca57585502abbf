// The page's strings: one language at a time, and at first only what the title screen says.
import { type BackendModule, createInstance, type FlatNamespace, type i18n } from 'i18next';
import { InputError } from '../game/core/inputError';
import errors from './en/errors.json';
import library from './en/library.json';
import ui from './en/ui.json';
import { I18N_OPTIONS } from './languages';
import { numberFormat } from './numberFormat';
import { SOURCE_LANGUAGE, type StringTree } from './strings';
import { isTestLanguage, makeTestLanguages } from './testLanguages';

/** These come with the code, so that a failure to fetch the others can be told in words. */
const FIRST_FILES = { errors, library, ui };
const FIRST_FILES_PATIENCE_MILLISECONDS = 15_000;

const FILES = import.meta.glob<StringTree>(['./*/*.json', '!./*/cli.json'], { import: 'default' });

const ENGLISH_FOLDER = `./${SOURCE_LANGUAGE}/`;

export const NAMESPACES = Object.keys(FILES)
  .filter((path) => path.startsWith(ENGLISH_FOLDER))
  .map((path) => path.slice(ENGLISH_FOLDER.length, -'.json'.length)) as FlatNamespace[];

async function fetchFile(language: string, namespace: string): Promise<StringTree> {
  if (isTestLanguage(language)) {
    const english = { [namespace]: await fetchFile(SOURCE_LANGUAGE, namespace) };
    return makeTestLanguages(english)[language][namespace];
  }
  const path = `./${language}/${namespace}.json`;
  return path in FILES ? FILES[path]() : {};
}

/** Nothing at all is shown until the first files are here, so English takes the place of one that stalls. */
function fetchInTime(language: string, namespace: string): Promise<StringTree> {
  return new Promise((resolve, reject) => {
    fetchFile(language, namespace).then(resolve, reject);
    if (Object.hasOwn(FIRST_FILES, namespace)) {
      setTimeout(() => resolve({}), FIRST_FILES_PATIENCE_MILLISECONDS);
    }
  });
}

const backend: BackendModule = {
  type: 'backend',
  init: () => undefined,
  read: (language, namespace, done) =>
    void fetchInTime(language, namespace).then(
      (tree) => done(null, tree),
      (error: Error) => done(error, false),
    ),
};

export async function fetchI18n(language: string): Promise<i18n> {
  const strings = createInstance().use(backend).use(numberFormat);
  await strings.init({
    ...I18N_OPTIONS,
    lng: language,
    ns: Object.keys(FIRST_FILES),
    resources: { [SOURCE_LANGUAGE]: { ...FIRST_FILES } },
    partialBundledLanguages: true,
  });
  if (import.meta.env.DEV) {
    (await import('./i18n')).followEdits(strings);
  }
  return strings;
}

/** A translation that never came falls back to English. English has nothing to fall back to. */
export function requireStrings(strings: i18n): void {
  const lost = NAMESPACES.find((name) => !strings.hasResourceBundle(SOURCE_LANGUAGE, name));
  if (lost) {
    throw new InputError('unreadable', { reason: `${SOURCE_LANGUAGE}/${lost}.json` });
  }
}

// `followEdits` takes the edits, which would otherwise reload the page by way of this file.
import.meta.hot?.accept();
