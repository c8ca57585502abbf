import { expect, test, vi } from 'vitest';
import { createI18n, replaceStrings } from '../../src/locales/i18n';
import { chooseLanguage } from '../../src/locales/languages';
import { pseudoTranslate } from '../../src/locales/testLanguages';

test.each([
  [[null, 'xx', 'de-AT', 'en'], 'de'],
  [['DE'], 'de'],
  [['constructor'], 'en'],
  [[], 'en'],
  [['pseudo'], 'en-XA'],
  [['en-xa'], 'en-XA'],
  [['keys'], 'en-x-keys'],
])('of the wishes %j, the first that we have strings for is %s', (wishes, language) => {
  expect(chooseLanguage(wishes)).toBe(language);
});

test('gaps and empty strings fall back to English', () => {
  const strings = createI18n('en');
  replaceStrings(strings, 'pl', { pl: { ui: { play: 'Graj', back: '' } } });
  expect([strings.t('play'), strings.t('back'), strings.t('settings')]).toEqual([
    'Graj',
    'Back',
    'Settings',
  ]);
});

test('Polish gets its own plural forms and number format', () => {
  const files = {
    loaded_one: 'plik',
    loaded_few: '{{count, number}} pliki',
    loaded_many: '{{count, number}} plików',
    loaded_other: '{{count, number}} pliku',
  };
  const strings = createI18n('en');
  replaceStrings(strings, 'pl', { pl: { translating: { files } } });
  const texts = [1, 22, 12, 1.5].map((count) => strings.t('translating:files.loaded', { count }));
  expect(texts).toEqual(['plik', '22 pliki', '12 plików', '1,5 pliku']);
});

test('the pseudo-language is 80% longer, and keeps placeholders', () => {
  expect(pseudoTranslate('Half ahead')).toBe('[Hááálf áááhééáád]');
  expect(createI18n('en-XA').t('hud:hit', { target: 'pillbox' })).toMatch(
    /^\[\[Pí+llbö+x\] hí+ţ!\]$/,
  );
});

test('show-keys names the file and the key, and on the console the key alone', () => {
  const { t } = createI18n('en-x-keys');
  expect([
    t('briefing.start'),
    t('translating:files.loaded', { count: 2 }),
    t('panel:launcher.load'),
  ]).toEqual(['ui:briefing.start', 'translating:files.loaded', 'launcher.load']);
});

test('figures are written as the language and the string ask, and share their formatters', () => {
  const strings = createI18n('en');
  const ui = { range: '{{metres, number}} m', rise: '{{feet, number(signDisplay: always)}}' };
  replaceStrings(strings, 'fr', { fr: { ui } });
  expect(strings.t('range', { metres: 2.5 })).toBe('2,5 m');
  expect(strings.t('range', { metres: 2, minimumFractionDigits: 1 })).toBe('2,0 m');
  expect(strings.t('rise', { feet: 3 })).toBe('+3');

  const made = vi.spyOn(Intl, 'NumberFormat');
  expect([7, 8].map((metres) => strings.t('range', { metres }))).toEqual(['7 m', '8 m']);
  expect(made).not.toHaveBeenCalled();
  made.mockRestore();
});
