import type { LanguageFiles, StringTree } from './strings';

const files = import.meta.glob<StringTree>('./*/*.json', { eager: true, import: 'default' });

function collectLanguages(): Record<string, LanguageFiles> {
  const languages: Record<string, LanguageFiles> = {};
  for (const [path, strings] of Object.entries(files)) {
    const [, language, fileName] = path.split('/');
    languages[language] ??= {};
    languages[language][fileName.replace('.json', '')] = strings;
  }
  return languages;
}

/** One language for each folder beside this file. Only i18n.ts may import it, or an edit reloads the page. */
export const CATALOGUE = collectLanguages();
