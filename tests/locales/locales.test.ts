import { readdirSync, readFileSync } from 'node:fs';
import { describe, expect, test } from 'vitest';
import { DEFAULT_KEYS } from '../../src/game/subhunt/controls';
import { chooseLanguage } from '../../src/locales/i18n';

function flatten(node, path = ''): [string, string][] {
  return typeof node === 'string'
    ? [[path, node]]
    : Object.entries(node).flatMap(([key, child]) => flatten(child, `${path}/${key}`));
}

const strings = (language, file) =>
  flatten(JSON.parse(readFileSync(`src/locales/${language}/${file}`, 'utf8')));
const placeholders = (text) =>
  [...text.matchAll(/\{\{([\w.]+)/g)]
    .map((match) => match[1])
    .sort((one, other) => one.localeCompare(other));

describe.each(readdirSync('src/locales/en'))('%s', (file) => {
  const [english, german] = ['en', 'de'].map((language) => strings(language, file));

  test('German has every key, with the same placeholders', () => {
    const shape = (table) =>
      Object.fromEntries(table.map(([key, text]) => [key, placeholders(text)]));
    expect(shape(german)).toEqual(shape(english));
  });

  test('no string is empty, and none names a key that does not exist', () => {
    const named = english
      .flatMap(([, text]) => placeholders(text))
      .filter((name) => name.startsWith('keys.'));
    expect([...english, ...german].filter(([, text]) => text.trim() === '')).toEqual([]);
    expect(named.filter((name) => !(name.slice('keys.'.length) in DEFAULT_KEYS))).toEqual([]);
  });
});

test('the first wish that we have strings for is chosen, and English otherwise', () => {
  expect([[null, 'fr', 'de-AT', 'en'], ['DE'], ['xx'], []].map(chooseLanguage)).toEqual([
    'de',
    'de',
    'en',
    'en',
  ]);
});
