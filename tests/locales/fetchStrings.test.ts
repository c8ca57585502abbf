import { expect, onTestFinished, test, vi } from 'vitest';
import { fetchI18n, NAMESPACES, requireStrings } from '../../src/locales/fetchStrings';
import { createI18n } from '../../src/locales/i18n';

test('of two languages chosen in a row the second holds, though the first comes later', async () => {
  const strings = await fetchI18n('en');
  await Promise.all([strings.changeLanguage('de'), strings.changeLanguage('en')]);
  expect([strings.language, strings.t('play')]).toEqual(['en', 'Play']);
});

test('the title’s strings come first, and the others on request, in any language', async () => {
  const strings = await fetchI18n('de');
  expect([strings.t('play'), strings.exists('help:keys.intro')]).toEqual(['Spielen', false]);
  expect(() => requireStrings(strings)).toThrow('unreadable');

  await strings.loadNamespaces(NAMESPACES);
  requireStrings(strings);
  for (const language of ['de', 'en', 'en-XA', 'pl']) {
    await strings.changeLanguage(language);
    expect(strings.t('help:keys.intro')).toBe(createI18n(language).t('help:keys.intro'));
  }
});

test('English stands in for a first file that never comes, so that the game can start', async () => {
  vi.resetModules();
  vi.doMock('../../src/locales/de/ui.json', () => new Promise(() => {}));
  vi.doMock('../../src/locales/i18n', () => ({ followEdits: () => {} }));
  const stalling = await import('../../src/locales/fetchStrings');
  vi.useFakeTimers({ toFake: ['setTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const starting = stalling.fetchI18n('de');
  await vi.advanceTimersByTimeAsync(60_000);
  expect((await starting).t('play')).toBe('Play');
});
