// @vitest-environment jsdom
import { fireEvent, screen } from '@testing-library/react';
import { expect, test } from 'vitest';
import { DEFAULT_SETTINGS } from '../../src/game/storage/settings';
import { PLAYING, renderApp } from '../support/renderApp';

const button = (name) => screen.getByRole('button', { name });
const keysIn = (store) => store.getState().settings.keys;

/** Narrowed by a search, as role queries over every row are slow. */
function open(search, { language = 'en', settings = {} } = {}) {
  const app = renderApp('#/keys', {
    language,
    state: { settings: { ...DEFAULT_SETTINGS, ...settings } },
  });
  fireEvent.change(screen.getByRole('searchbox'), { target: { value: search } });
  return app;
}

test('a free key is captured, under the label that it typed, and can be reset', async () => {
  const { user, store } = open('feuern', { language: 'de' });
  await user.click(button('Feuern, zweite Taste: keine'));
  fireEvent.keyDown(document.activeElement, { code: 'IntlRo', key: 'ö' });
  expect(button('Feuern, zweite Taste: Ö')).toBeVisible();
  expect(keysIn(store)).toEqual({ launch: ['Space', 'IntlRo'] });
  await user.click(button('Feuern zurücksetzen'));
  expect(keysIn(store)).toEqual({});
});

test('a clash is named, and can be cancelled or swapped', async () => {
  const { user, store } = open('fire');
  for (const [answer, keys] of [
    ['Cancel', {}],
    ['Swap keys', { launch: ['KeyE', null], diesel: ['Space', null] }],
  ]) {
    await user.click(button('Fire, first key: Space'));
    await user.keyboard('e');
    expect(screen.getByRole('dialog', { name: 'Key in use' })).toHaveTextContent(
      'E is the key for “Diesel on or off”.',
    );
    await user.click(button(answer));
    expect(keysIn(store)).toEqual(keys);
  }
});

test('Esc keeps the old key, and a slot can be emptied', async () => {
  const { user, store } = open('fire');
  await user.click(button('Fire, first key: Space'));
  await user.keyboard('{Escape}');
  expect(keysIn(store)).toEqual({});
  await user.click(button('Fire, first key: Space'));
  await user.click(button('No key'));
  expect(keysIn(store)).toEqual({ launch: [null, null] });
});

test('search finds a command by its name, group or key, and never Esc', () => {
  open('');
  const found = (value) => {
    fireEvent.change(screen.getByRole('searchbox'), { target: { value } });
    return screen.queryAllByRole('rowheader').map((header) => header.textContent);
  };
  expect(found('CROSS')).toEqual(['Crosshairs']);
  expect(found('messages')).toHaveLength(4);
  expect(found('pad 4')).toEqual(['Turn left']);
  expect(found('esc')).toEqual([]);
  expect(screen.getByRole('status')).toHaveTextContent('No command matches.');
});

test('a preset asks before it drops the player’s own keys, and one with modifiers warns', async () => {
  const { user, store } = open('supercharger', { settings: { keys: { launch: ['F9', null] } } });
  expect(screen.queryByRole('alert')).toBeNull();
  await user.click(screen.getByRole('radio', { name: '1997' }));
  expect(store.getState().settings.keyPreset).toBe('modern');
  await user.click(button('Reset'));
  expect(store.getState().settings).toMatchObject({ keyPreset: 'classic', keys: {} });
  expect(button('Supercharger, first key: Tab')).toBeVisible();
  expect(screen.getByRole('alert')).toHaveTextContent('browser’s shortcuts');
});

test.each([
  [{ keys: { dive: ['F9', null] } }, 'or dive with F9.', 'Dive F9'],
  [{ keyPreset: 'classic' }, 'or dive with Dive.', /^Dive$/],
])('hints and tooltips follow the keys %j', (settings, hint, tooltip) => {
  const hudLines = [{ id: 1, key: 'warning.mineAhead', tone: 'danger' }];
  renderApp('#/play/covert-1', {
    state: {
      ...PLAYING,
      hudLines,
      hovered: 'dive',
      settings: { ...DEFAULT_SETTINGS, ...settings },
    },
  });
  expect(screen.getByRole('log')).toHaveTextContent(hint);
  expect(screen.getByRole('tooltip')).toHaveTextContent(tooltip);
});
