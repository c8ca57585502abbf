// @vitest-environment jsdom
import { act, fireEvent, screen, within } from '@testing-library/react';
import { expect, onTestFinished, test, vi } from 'vitest';
import { DEFAULT_KEYS } from '../../src/game/subhunt/controls';
import { renderApp } from '../support/renderApp';

test.each([
  ['en', 'Play', 'Start mission'],
  ['de', 'Spielen', 'Mission starten'],
])('in %s, two clicks start the first mission on easy', async (language, play, start) => {
  const { user, controller } = renderApp('#/', { language });
  await user.click(screen.getByRole('link', { name: play }));
  await user.click(await screen.findByRole('link', { name: start }));
  await expect
    .poll(() => controller.start.mock.calls)
    .toMatchObject([[{ mission: 'covert-1', difficulty: 'easy', isDemo: false }]]);
});

test('a mission card leads to its briefing, where the difficulty is chosen', async () => {
  const { user } = renderApp('#/missions');
  await user.click(screen.getByRole('link', { name: /The Narrows/ }));
  await user.click(await screen.findByRole('radio', { name: /^Hard/ }));
  expect(screen.getByRole('heading', { level: 1 })).toHaveTextContent('The Narrows');
  expect(screen.getByRole('link', { name: 'Practise' }).getAttribute('href')).toMatch(
    /^#\/play\/covert-2\?difficulty=hard&seed=\d+$/,
  );
});

test('settings go to the controller, and the language changes at once', async () => {
  const { user, controller } = renderApp('#/settings');
  await user.click(screen.getByRole('switch', { name: 'Reload automatically' }));
  await user.click(screen.getByRole('tab', { name: 'Language' }));
  await user.click(await screen.findByRole('radio', { name: 'Deutsch' }));
  expect(controller.changeSettings.mock.calls).toEqual([
    [{ autoLoad: false }],
    [{ language: 'de' }],
  ]);
  await user.click(screen.getByRole('tab', { name: 'Spiel' }));
  expect(await screen.findByRole('switch', { name: 'Automatisch nachladen' })).not.toBeChecked();
  expect(document.documentElement.lang).toBe('de');
});

test('blocked storage is said on the title screen', () => {
  renderApp('#/', { state: { storageTrouble: 'blocked' } });
  expect(screen.getByRole('alert')).toHaveTextContent('will not store your settings');
});

test('the key table has a row for every command', () => {
  renderApp('#/help/keys', { language: 'de' });
  expect(screen.getAllByRole('row')).toHaveLength(Object.keys(DEFAULT_KEYS).length);
  expect(
    within(screen.getByRole('table', { name: 'Antrieb' })).getByRole('row', { name: /Schneller/ }),
  ).toHaveTextContent('FNum +');
});

test.each([
  ['#/nowhere', 'There is no such page.'],
  ['#/play/covert-9', 'There is no mission “covert-9”.'],
  ['#/briefing/x', 'There is no mission “x”.'],
  ['#/play/covert-1?difficulty=<b>evil</b>', '“<b>evil</b>” is not a difficulty.'],
  ['#/demo/covert-1?seed=-4', '“-4” is not a seed.'],
])('%s says what is wrong with it', (hash, message) => {
  const { controller } = renderApp(hash);
  expect(screen.getByRole('alert')).toHaveTextContent(message);
  expect(controller.start).not.toHaveBeenCalled();
});

test('an idle title screen starts the demo, input puts that off, and any input ends it', async () => {
  vi.useFakeTimers({ toFake: ['setTimeout', 'clearTimeout'] });
  onTestFinished(() => void vi.useRealTimers());
  const { controller } = renderApp('#/');
  vi.advanceTimersByTime(40_000);
  fireEvent.pointerMove(window);
  vi.advanceTimersByTime(40_000);
  expect(location.hash).toBe('#/');
  vi.advanceTimersByTime(6000);
  vi.useRealTimers();
  await act(async () => void window.dispatchEvent(new HashChangeEvent('hashchange')));
  expect(controller.start).toHaveBeenCalledWith(expect.objectContaining({ isDemo: true }));
  fireEvent.keyDown(window, { code: 'KeyZ' });
  expect(location.hash).toBe('#/');
});

test('a held Esc goes up one level, and no farther', () => {
  renderApp('#/keys');
  fireEvent.keyDown(window, { code: 'Escape', repeat: true });
  expect(location.hash).toBe('#/keys');
  fireEvent.keyDown(window, { code: 'Escape' });
  expect(location.hash).toBe('#/settings/controls');
});

test('a key finishes the typing of a briefing', () => {
  renderApp('#/briefing/covert-1');
  expect(screen.getByText(/^The enemy runs couriers/)).toHaveClass('untyped');
  fireEvent.keyDown(window, { code: 'ShiftLeft' });
  expect(screen.getByText(/^The enemy runs couriers.*in front of it\.$/)).not.toHaveClass(
    'untyped',
  );
});

test.each([
  ['en', 'Credits'],
  ['de', 'Mitwirkende'],
])('the credits name the authors of the original, in %s', (language, name) => {
  renderApp('#/credits', { language });
  expect(screen.getByRole('heading', { name })).toBeVisible();
  expect(screen.getByRole('main')).toHaveTextContent('Ian Parberry, William R. Pensyl');
});

test.each([
  ['en', 'After the game of 1997'],
  ['de', 'Nach dem Spiel von 1997'],
])(
  'in %s, a visit begins with the logo and its chord, and any key ends both',
  (language, words) => {
    const { controller } = renderApp('#/', { language });
    expect(screen.getByText(words)).toBeVisible();
    fireEvent.keyDown(window, { code: 'KeyZ' });
    expect(screen.queryByText(words)).toBeNull();
    expect(controller.soundtrack.setInterlude.mock.calls).toEqual([['logo'], [null]]);
  },
);

test('a deep link has no logo, nor has the title screen after it', async () => {
  const { user, controller } = renderApp('#/credits');
  await user.click(screen.getByRole('link', { name: 'Back' }));
  await screen.findByRole('link', { name: 'Play' });
  expect(controller.soundtrack.setInterlude).not.toHaveBeenCalled();
});

test.each([
  ['en', /Sink 3 yourself, and you lose your command/],
  ['de', /selbst 3, verlierst du dein Kommando/],
])('in %s the briefing says what sinking civilians costs', async (language, cost) => {
  renderApp('#/briefing/eco-1', { language });
  expect(await screen.findByText(cost)).toBeVisible();
});

test.each([
  ['en', 'Sink every enemy.', /^On easy the enemy does not shoot/, /^Medium/],
  ['de', 'Versenke alle Gegner.', /^Auf „Leicht“ verzichtet/, /^Mittel/],
])('in %s a briefing says what easy leaves out', async (language, goal, note, medium) => {
  const { user } = renderApp('#/briefing/leviathan-3', { language });
  expect(screen.getByText(goal)).toBeVisible();
  expect(screen.getByText(note)).toBeVisible();
  await user.click(screen.getByRole('radio', { name: medium }));
  expect(screen.queryByText(note)).toBeNull();
});
