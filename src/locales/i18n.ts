import { createInstance, type i18n, type Resource, type ResourceKey } from 'i18next';

const FALLBACK_LANGUAGE = 'en';

const files = import.meta.glob<ResourceKey>('./*/*.json', { eager: true, import: 'default' });

function collectResources(): Resource {
  const resources: Resource = {};
  for (const [path, strings] of Object.entries(files)) {
    const [, language, fileName] = path.split('/');
    resources[language] ??= {};
    resources[language][fileName.replace('.json', '')] = strings;
  }
  return resources;
}

const resources = collectResources();

/** One for each folder beside this file. */
export const LANGUAGES = Object.keys(resources);

/** The first of the wishes, such as `de-AT`, that we have strings for. */
export function chooseLanguage(wishes: readonly (string | null | undefined)[]): string {
  const codes = wishes.flatMap((wish) => (wish ? [wish, wish.toLowerCase().split('-')[0]] : []));
  return codes.find((code) => LANGUAGES.includes(code)) ?? FALLBACK_LANGUAGE;
}

export function createI18n(language: string): i18n {
  const instance = createInstance();
  void instance.init({
    resources,
    lng: language,
    fallbackLng: FALLBACK_LANGUAGE,
    defaultNS: 'ui',
    initAsync: false,
    returnEmptyString: false,
    // React and the canvas both take plain text.
    interpolation: { escapeValue: false },
  });
  return instance;
}
